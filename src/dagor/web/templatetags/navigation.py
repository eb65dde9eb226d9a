"""The links at the head of every page."""

from django import template
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def section(context: template.Context, words: str, address: str, others: str = "") -> str:
    """A link that is marked on the pages under its address, and under the `others`."""
    here = getattr(context.get("request"), "path", "/?").split("/")[1]
    current = here in [address.removeprefix("/"), *others.split()]
    link = '<a href="{}" aria-current="true">{}</a>' if current else '<a href="{}">{}</a>'
    return format_html(link, address, words)
