/** Under each choice of a warband, who is in it, and how the two compare. */

const wanted = new URLSearchParams(location.search).get("warband");
const selects = [...document.querySelectorAll(".warband select")];

function compare() {
  const [good, evil] = selects.map((select) => Number(select.selectedOptions[0].dataset.points));
  const balance = document.getElementById("balance");
  const lead = good === evil ? "The warbands are equal." : `${good > evil ? "Good" : "Evil"} has ${Math.abs(good - evil)} more.`;
  balance.textContent = `${good} points against ${evil}. ${balance.dataset.meant ?? lead}`;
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
