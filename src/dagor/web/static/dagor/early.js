/**
 * A form with no method or action is sent by its page's script. Pressed before that script has
 * come, the browser would load the page afresh and lose what was typed, so the press is kept.
 */
{
  let pressed = null;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.matches("[method], [action]")) return;
    event.preventDefault();
    pressed = event;
  });
  addEventListener("load", () => pressed?.target.requestSubmit(pressed.submitter));
}
