"""The page's own words. `{}` stands for a number."""

from kg.notes.node_kinds import Kind

WORDING: dict[str, dict[str, str]] = {
    "en": {
        "title": "Knowledge graph",
        "picture": "A picture of the graph. Arrow keys move it, plus and minus zoom. The list has the same content.",
        "search": "Search",
        "searchHint": "Find by any name",
        "noMatch": "Nothing has that name",
        "list": "List view",
        "fit": "Fit to frame",
        "zoomIn": "Zoom in",
        "zoomOut": "Zoom out",
        "fullScreen": "Full screen",
        "legend": "Legend",
        "close": "Close",
        "wake": "Tap to explore",
        "wakeByMouse": "Click to explore",
        "sleep": "Done",
        "more": "{} more",
        "fewer": "Fewer",
        "read": "Read the post",
        "times": "{}×",
        "timesNamed": "Times named: {}",
        "previous": "previous",
        "next": "next",
        "alsoCalled": "Other names",
        "empty": "Nothing to show",
    },
    "zh": {
        "title": "知识图谱",
        "picture": "图谱画面。方向键移动，加号和减号缩放。列表中有相同的内容。",
        "search": "搜索",
        "searchHint": "输入中文或英文名称",
        "noMatch": "没有找到这个名称",
        "list": "列表视图",
        "fit": "显示全图",
        "zoomIn": "放大",
        "zoomOut": "缩小",
        "fullScreen": "全屏",
        "legend": "图例",
        "close": "关闭",
        "wake": "轻点开始探索",
        "wakeByMouse": "点击开始探索",
        "sleep": "完成",
        "more": "另有 {} 个",
        "fewer": "收起",
        "read": "阅读全文",
        "times": "{} 次",
        "timesNamed": "提及 {} 次",
        "previous": "上一讲",
        "next": "下一讲",
        "alsoCalled": "其他名称",
        "empty": "没有可显示的内容",
    },
}


def captions(kind: Kind, lang: str) -> tuple[str, str]:
    """The page's words for one node of a kind, and for several."""
    if lang == "zh":
        return kind.chinese, kind.chinese
    return kind.captions or (kind.one.capitalize(), kind.several.capitalize())
