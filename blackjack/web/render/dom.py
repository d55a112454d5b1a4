"""Makes the page match a scene, touching only what changed."""

from pyscript import document, window

from blackjack.ui.nodes import Node, Scene, Tap
from blackjack.web.interop import Element

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = {"svg", "use", "path", "text", "line", "circle", "rect"}
_BLANK = Node("", {}, None)

# Looking a method up on an element costs more than calling it.
_create_element = document.createElement
_create_in_namespace = document.createElementNS
_set_attribute = window.Element.prototype.setAttribute.call
_replace_children_of = window.Element.prototype.replaceChildren.call


class _Mounted:
    """An element, and the node that it was last made to match."""

    __slots__ = ("children", "element", "node")

    def __init__(self, element: Element) -> None:
        self.element = element
        self.node = _BLANK
        self.children: dict[object, _Mounted] = {}


_mounted: dict[str, _Mounted] = {}
_drawn: Scene = {}


def draw(scene: Scene) -> None:
    for element_id, node in scene.items():
        if node != _drawn.get(element_id):
            if element_id not in _mounted:
                _mounted[element_id] = _Mounted(document.getElementById(element_id))
            _update(_mounted[element_id], node)
    _drawn.update(scene)


def tap_of(element: Element) -> Tap | None:
    """Finds what a control that came from a scene does."""
    drawn = list(_mounted.values())
    for mounted in drawn:
        if mounted.node.tap and mounted.element == element:
            return mounted.node.tap
        drawn += mounted.children.values()
    return None


def _update(mounted: _Mounted, node: Node) -> None:
    old = mounted.node
    if node.children is None:
        node = Node(node.tag, old.attributes | node.attributes, None)
    mounted.node = node
    if node == old:
        return
    for name in old.attributes.keys() - node.attributes.keys():
        _set(mounted.element, name, None)
    for name, value in node.attributes.items():
        if name not in old.attributes or old.attributes[name] != value:
            _set(mounted.element, name, value)
    if node.children is not None and node.children != old.children:
        old_text = any(isinstance(child, str) for child in old.children or ())
        # Text is never patched: a browser that translates the page swaps it for nodes of its own.
        if old_text or not old.children or any(isinstance(child, str) for child in node.children):
            _replace_children(mounted, node.children)
        else:
            _update_children(mounted, _identified(node.children))


def _set(target: Element, name: str, value: str | None) -> None:
    if name == "style":
        target.style.cssText = value or ""  # The security policy forbids setting the attribute.
    elif name == "checked":
        target.checked = value is not None
    elif value is None:
        target.removeAttribute(name)
    else:
        _set_attribute(target, name, value)


def _replace_children(parent: _Mounted, nodes: tuple[Node | str, ...]) -> None:
    parent.children = {identity: _create(node) for identity, node in _identified(nodes).items()}
    made = (child.element for child in parent.children.values())
    _replace_children_of(
        parent.element, *(node if isinstance(node, str) else next(made) for node in nodes)
    )


def _update_children(parent: _Mounted, wanted: dict[object, Node]) -> None:
    kept = [identity for identity in wanted if identity in parent.children]
    if kept != [identity for identity in parent.children if identity in wanted]:
        kept = []  # Reordering is rare enough to draw afresh.
    for identity in parent.children.keys() - kept:
        parent.children.pop(identity).element.remove()
    children = {}
    following = None
    for identity, node in reversed(wanted.items()):
        child = parent.children.get(identity)
        if child is None:
            child = _create(node)
            if following is None:
                parent.element.append(child.element)
            else:
                following.before(child.element)
        else:
            _update(child, node)
        children[identity] = child
        following = child.element
    parent.children = dict(reversed(children.items()))


def _identified(nodes: tuple[Node | str, ...]) -> dict[object, Node]:
    """Identifies each node by its key, or else as the nth of its kind."""
    seen: dict[object, int] = {}
    identified: dict[object, Node] = {}
    for node in nodes:
        if isinstance(node, Node):
            kind = (node.tag, _key(node))
            seen[kind] = seen.get(kind, 0) + 1
            identified[kind, seen[kind]] = node
    return identified


def _key(node: Node) -> str | None:
    return node.attributes.get("data-key") or node.attributes.get("id")


def _create(node: Node) -> _Mounted:
    in_svg = node.tag in _SVG_TAGS
    made = _create_in_namespace(_SVG, node.tag) if in_svg else _create_element(node.tag)
    mounted = _Mounted(made)
    mounted.node = node
    for name, value in node.attributes.items():
        if value is not None:
            _set(made, name, value)
    if node.children:
        _replace_children(mounted, node.children)
    return mounted
