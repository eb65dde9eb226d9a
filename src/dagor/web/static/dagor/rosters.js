/** Under each choice of a warband, who is in it, and how the two compare. */

const wanted = new URLSearchParams(location.search).get("warband");
const selects = [...document.querySelectorAll(".warband select")];

function compare() {
  const [one, other] = selects.map((select) => Number(select.selectedOptions[0].dataset.points));
  const balance = document.getElementById("balance");
  const stronger = document.querySelectorAll(".warband .side-name")[one > other ? 0 : 1].textContent;
  const lead = one === other ? "The warbands are equal." : `${stronger} has ${Math.abs(one - other)} more.`;
  balance.textContent = `${one} points against ${other}. ${balance.dataset.meant ?? lead}`;
}

for (const select of selects) {
  const show = () => {
    select.nextElementSibling.textContent = select.selectedOptions[0].dataset.roster;
    compare();
  };
  select.addEventListener("change", show);
  addEventListener("pageshow", show);
  // Whoever comes from the builder means to lead the warband that they built.
  if (select.value === wanted) select.parentElement.querySelector("input").checked = true;
  show();
}
