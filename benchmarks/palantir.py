"""Whole Palantír campaigns by the computer: who wins them, and the CPU time of each."""

import argparse
from collections import Counter
from statistics import median
from time import process_time

from dagor.campaigns.autoplay import COMPUTER, play_on, seated
from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.campaigns.palantir.setting import usual_setting
from dagor.campaigns.palantir.victory import ending_of
from dagor.core.dice import SeededDice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--dice", action="store_true", help="Settle battles by the dice formula.")
    parser.add_argument("--full", action="store_true", help="Keeping the Palantír ends no war.")
    options = parser.parse_args()
    usual = usual_setting()
    tables = dict(usual.tables) | ({"keeping_years": 40} if options.full else {})
    setting = usual.changed(tables=tables, dice_battles=options.dice)
    winners: Counter[tuple[str, str | None]] = Counter()
    rows = []
    for seed in range(options.first_seed, options.first_seed + options.campaigns):
        began = process_time()
        campaign = PalantirCampaign.begin(setting, SeededDice(seed))
        play_on(campaign, seated(campaign.state.seats, [COMPUTER]), seed)
        rows.append((campaign.state.turn, campaign.state.battles_begun, process_time() - began))
        winners[ending_of(campaign), campaign.winner] += 1
        print(
            seed,
            campaign.winner,
            ending_of(campaign),
            "{} years, {} battles, {:.1f} s".format(*rows[-1]),
            flush=True,
        )
    print(dict(winners))
    print("By the year of the end:", dict(sorted(Counter(row[0] for row in rows).items())))
    for name, values in zip(("Years", "Battles", "Seconds"), zip(*rows, strict=True), strict=True):
        print(
            f"{name}: least {min(values):.3g}, median {median(values):.3g}, most {max(values):.3g}"
        )


if __name__ == "__main__":
    main()
