"""Move each game's scenario to a row of its own."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("web", "0005_forget_the_keepers"),)

    operations = (
        migrations.CreateModel(
            "GameScenario",
            [
                (
                    "game",
                    models.OneToOneField(
                        "web.game",
                        models.CASCADE,
                        primary_key=True,
                        serialize=False,
                        related_name="+",
                    ),
                ),
                ("document", models.JSONField()),
            ],
        ),
        migrations.RunSQL(
            "INSERT INTO web_gamescenario (game_id, document) SELECT id, scenario FROM web_game",
            migrations.RunSQL.noop,
        ),
        migrations.RemoveField("game", "scenario"),
    )
