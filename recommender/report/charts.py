"""Charts as inline SVG, whose text the browser sets, so that any script reads well."""

import io
import warnings
from collections.abc import Mapping

import matplotlib
import pandas as pd
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter, PercentFormatter
from wordcloud import WordCloud

from recommender.report.page import data_link

BLUE, RED, GREY = "#2f6fb0", "#d6583a", "#8793a1"
SERIES_COLOURS = [BLUE, RED, "#2a9d8f", "#e0a030", "#7b5ea7", GREY]
STAR_COLOURS = [RED, "#eea088", "#c4cbd4", "#8dbbea", BLUE]
MOST_POINTS = 1500
STYLE = {
    "svg.fonttype": "none",
    "font.size": 9,
    "text.color": "#1d2733",
    "axes.labelcolor": "#5b6775",
    "axes.edgecolor": "#c4cbd4",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": "#eceff3",
    "xtick.color": "#5b6775",
    "ytick.color": "#5b6775",
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
}
styled = matplotlib.rc_context(STYLE)


@styled
def bars(values: pd.Series, number_format: str = "{:,.0f}", colour: str | list[str] = BLUE) -> Markup:
    """One labelled bar a row, the first on top."""
    axes = _axes("", "", height=0.3 + 0.25 * max(len(values), 5))
    drawn = axes.barh(range(len(values)), values, color=colour, height=0.7)
    axes.bar_label(drawn, [_literal(number_format.format(value)) for value in values], padding=4)
    axes.set_yticks(range(len(values)), [_literal(label) for label in values.index])
    axes.set_xticks([])
    axes.margins(x=0.12, y=0.01)
    axes.invert_yaxis()
    axes.spines["bottom"].set_visible(False)
    return _svg(axes)


@styled
def lines(
    series: Mapping[str, pd.Series], x_label: str, y_label: str, percent: bool = False, log_x: bool = False
) -> Markup:
    axes = _axes(x_label, y_label)
    axes.set_prop_cycle(color=SERIES_COLOURS)
    for name, values in series.items():
        axes.plot(values.index, values.to_numpy(), marker="o", markersize=3.5, linewidth=1.8, label=_literal(name))
    places = next(iter(series.values())).index
    if log_x:
        _log_x(axes)
    elif isinstance(places, pd.DatetimeIndex):
        axes.xaxis.set_major_locator(locator := AutoDateLocator(minticks=3, maxticks=8))
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))
    elif pd.api.types.is_integer_dtype(places):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if percent:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    if len(series) > 1:
        _legend(axes)
    axes.grid(axis="y")
    return _svg(axes)


@styled
def star_shares(counts: pd.DataFrame, x_label: str) -> Markup:
    """A full-height column for each row of `counts`, whose columns are the stars 1 to 5."""
    axes = _axes(x_label, "Share of reviews")
    shares = counts.reindex(columns=range(1, 6), fill_value=0).div(counts.sum(axis=1), axis=0)
    labels = [f"{_literal(label)}\n({total:,})" for label, total in counts.sum(axis=1).items()]
    bottoms = shares.cumsum(axis=1) - shares
    for stars, colour in enumerate(STAR_COLOURS, 1):
        axes.bar(labels, shares[stars], bottom=bottoms[stars], color=colour, width=0.75, label=f"{stars} ★")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylim(0, 1)
    _legend(axes)
    return _svg(axes)


@styled
def scatter(points: pd.DataFrame, log_x: bool = False, colours: Mapping[str, str] | None = None) -> Markup:
    """The first two columns are the axes. `colours` gives a colour to each value of the third, and hides the scales."""
    points = points.sample(min(len(points), MOST_POINTS), random_state=0)
    across, upward = points.columns[:2]
    axes = _axes("", "", height=4.2) if colours else _axes(across, upward)
    shades = points.iloc[:, 2].map(colours) if colours else BLUE
    axes.scatter(points[across], points[upward], s=16, c=shades, alpha=0.65, linewidths=0)
    if colours:
        for name, colour in colours.items():
            axes.scatter([], [], c=colour, label=_literal(name))
        _legend(axes)
        axes.set_axis_off()
    if log_x:
        _log_x(axes)
    axes.grid()
    return _svg(axes)


def word_cloud(weights: pd.Series, colour: str) -> Markup:
    cloud = WordCloud(
        font_path=findfont("DejaVu Sans:bold"),
        width=560,
        height=260,
        background_color="white",
        color_func=lambda *args, **kwargs: colour,
        prefer_horizontal=1,
        max_font_size=52,
        margin=4,
        scale=2,
        random_state=0,
    ).generate_from_frequencies(weights.to_dict())
    picture = io.BytesIO()
    cloud.to_image().quantize(16).save(picture, "png")
    words = weights.index[:20]
    return Markup('<img src="{}" alt="{}">').format(data_link("image/png", picture.getvalue()), ", ".join(words))


def round_edges(top: float) -> list[float]:
    """Up to ten bands of a round width, from 0 to `top` or just past it."""
    return list(MaxNLocator(10, steps=[1, 2, 2.5, 5, 10]).tick_values(0, top))


def _axes(x_label: str, y_label: str, height: float = 3.2) -> Axes:
    figure = Figure(figsize=(5.8, height), constrained_layout=True)
    return figure.add_subplot(xlabel=_literal(x_label), ylabel=_literal(y_label))


def _literal(label: object) -> str:
    """Matplotlib reads text between dollar signs as a formula."""
    text = " ".join(str(label).split())
    return (text if len(text) <= 44 else f"{text[:43]}…").replace("$", r"\$")


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncol=5, borderaxespad=0.2, columnspacing=1.2, handlelength=1.2)


def _log_x(axes: Axes) -> None:
    axes.set_xscale("log", subs=[2, 5])
    plain = FuncFormatter(lambda value, _: f"{value:,.10g}")
    low, high = axes.get_xlim()
    axes.xaxis.set_major_formatter(plain)
    axes.xaxis.set_minor_formatter(plain if high < 1000 * low else NullFormatter())
    axes.tick_params(which="minor", length=0, pad=3.5)


def _svg(axes: Axes) -> Markup:
    drawing = io.StringIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        axes.figure.savefig(drawing, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    document = drawing.getvalue()
    return Markup(document[document.index("<svg") :])
