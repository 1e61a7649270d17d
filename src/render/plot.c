#include "render/plot.h"

#include "base/mem.h"

#include <math.h>

static const struct plot_kind {
    struct plot plot;
    const char *curves[PLOT_MAX_SERIES][2], *marks[PLOT_MAX_MARKS][2]; /* key and name */
} kinds[] = {
    {{.title = "Register spills",
      .x_title = "live values per work-item",
      .y_title = "ns per operation"},
     {{"probe.spill.curve", ""}},
     {{"probe.spill.values", "step after"}}},
    {{.title = "Caches",
      .x_title = "bytes of data",
      .y_title = "ns per load",
      .logarithmic = true,
      .x_is_bytes = true,
      .y_logarithmic = true},
     {{"probe.cache.curve", ""}},
     {{"probe.cache.l1", "L1"}, {"probe.cache.l2", "L2"}}},
    {{.title = "Bank conflicts",
      .x_title = "stride in words",
      .y_title = "ns per load",
      .logarithmic = true},
     {{"probe.banks.curve", ""}},
     {{"probe.banks", "banks:"}}},
    {{.title = "Histogram",
      .x_title = "inputs",
      .y_title = "ns per input",
      .logarithmic = true,
      .y_logarithmic = true},
     {{"probe.atomics.global", "global atomics"}, {"probe.atomics.local", "local first"}},
     {{"probe.atomics.crossover", "local wins from"}}},
    {{.title = "Work-group size",
      .x_title = "work-items per group",
      .y_title = "time against the best",
      .logarithmic = true},
     {{"probe.group.best.curve", ""}},
     {{"probe.group.best", "best from"}}},
};

double plot_round_up(double value)
{
    double power = pow(10, floor(log10(value)));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

/* False for a curve that no probe can have measured, which could not be drawn either. */
static bool find_bounds(struct plot *plot)
{
    plot->x_low = plot->y_low = INFINITY;
    for (size_t s = 0; s < plot->series_count; s++) {
        for (size_t i = 0; i < plot->series[s].count; i++) {
            struct curve_point point = plot->series[s].points[i];
            if (point.x < 1 || point.x > 1e15 || point.y < 1e-9 || point.y > 1e15 ||
                (i && point.x <= plot->series[s].points[i - 1].x))
                return false;
            plot->x_low = fmin(plot->x_low, point.x);
            plot->x_high = fmax(plot->x_high, point.x);
            plot->y_low = fmin(plot->y_low, point.y);
            plot->y_high = fmax(plot->y_high, point.y);
        }
    }
    if (plot->x_high <= plot->x_low)
        return false;
    double tick = plot_round_up(plot->y_high / 5);
    plot->y_low = plot->y_logarithmic ? pow(10, floor(log10(plot->y_low))) : 0;
    plot->y_high = plot->y_logarithmic ? pow(10, floor(log10(plot->y_high)) + 1)
                                       : tick * ceil(plot->y_high / tick);
    return true;
}

static void free_series(struct plot *plot)
{
    for (size_t s = 0; s < plot->series_count; s++)
        free(plot->series[s].points);
}

struct plot *plots_build(const struct node *device, size_t *count)
{
    struct plot *plots = NULL;
    *count = 0;
    for (const struct plot_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        struct plot plot = kind->plot;
        plot.key = kind->curves[0][0];
        for (size_t s = 0; s < PLOT_MAX_SERIES && kind->curves[s][0]; s++) {
            struct plot_series series = {.name = kind->curves[s][1]};
            series.points = curve_parse(node_text(device, kind->curves[s][0], ""), &series.count);
            if (series.points)
                plot.series[plot.series_count++] = series;
        }
        if (!find_bounds(&plot)) {
            free_series(&plot);
            continue;
        }
        double x;
        for (size_t m = 0; m < PLOT_MAX_MARKS && kind->marks[m][0]; m++)
            if (fact_real(node_get(device, kind->marks[m][0]), &x) && x >= plot.x_low &&
                x <= plot.x_high)
                plot.marks[plot.mark_count++] = (struct plot_mark){kind->marks[m][1], x};
        ARRAY_APPEND(plots, *count, plot);
    }
    return plots;
}

void plots_free(struct plot *plots, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free_series(&plots[i]);
    free(plots);
}

static double fraction(double value, double low, double high, bool logarithmic)
{
    return logarithmic ? log(value / low) / log(high / low) : (value - low) / (high - low);
}

double plot_x_fraction(const struct plot *plot, double x)
{
    return fraction(x, plot->x_low, plot->x_high, plot->logarithmic);
}

double plot_y_fraction(const struct plot *plot, double y)
{
    return fraction(y, plot->y_low, plot->y_high, plot->y_logarithmic);
}

struct label plot_x_label(const struct plot *plot, double x)
{
    return plot->x_is_bytes ? units_bytes((uint64_t)x) : units_count((uint64_t)x);
}
