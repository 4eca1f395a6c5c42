"""The look that all charts share. The colours stay distinct under colour blindness."""

INK = "#2b2622"
MUTED = "#6b635a"
RULE = "#d9d3c7"
BLUE = "#33658f"
ORANGE = "#b8561d"
GREY = "#aaa398"
# After Okabe and Ito, without their yellow, which is lost on white.
CATEGORIES = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#3d3d3d"]
DASHES = [[1, 0], [7, 3], [2, 2], [9, 3, 2, 3], [14, 4]]  # so that lines differ in grey print too
FONT = "Arial, Helvetica, Liberation Sans, sans-serif"

_GUIDE = {
    "labelColor": INK,
    "labelFontSize": 12,
    "titleColor": MUTED,
    "titleFontSize": 12,
    "titleFontWeight": "normal",
}
CONFIG = {
    "font": FONT,
    "padding": 8,
    "view": {"stroke": None},
    "title": {"anchor": "start", "color": INK, "fontSize": 15, "offset": 12},
    "axis": _GUIDE | {"domainColor": GREY, "tickColor": GREY, "grid": False, "titlePadding": 8},
    "axisQuantitative": {"labelColor": MUTED, "labelFontSize": 11, "gridColor": RULE},
    "axisDiscrete": {"ticks": False, "domain": False, "labelPadding": 6},
    "legend": _GUIDE | {"orient": "top", "labelLimit": 320},
    "header": _GUIDE | {"labelFontWeight": "bold", "labelAnchor": "start"},
    "mark": {"color": BLUE},
    "text": {"color": MUTED, "fontSize": 11},
    "range": {"category": CATEGORIES},
}
