/* devinfo diff, for many reports: groups of alike machines, and how each differs. */
#include "cli/diff.h"
#include "cli/output.h"

#include "analyse/diff.h"
#include "analyse/fleet.h"
#include "base/mem.h"
#include "base/os.h"
#include "base/ranges.h"
#include "render/changes.h"
#include "render/summary.h"

#include <string.h>

enum {
    MOST_ANCHORS = 4, /* the largest groups, which the others are described against */
    MOST_GROUPS = 12,
    MOST_LINES = 5,
};

struct machine {
    const char *path;
    char *name;
    struct node *report; /* kept only if it stands for a group, and cannot be read again */
};

/* A group, with how it differs from the nearest of the larger ones. */
struct section {
    struct fleet_group *group;
    const struct fleet_group *anchor; /* NULL for the first */
    char *hardware;
    struct text differences;
};

struct survey {
    const struct options *options;
    struct machine *machines;
    size_t count;
    struct fleet fleet;
    struct section *sections;
    size_t section_count;
    struct node *anchors[MOST_ANCHORS];
};

/* Host names, unless a report lacks its own or two share one. */
static void name_machines(struct survey *survey)
{
    struct strings names = {0};
    for (size_t i = 0; i < survey->count; i++)
        if (*survey->machines[i].name)
            strings_add(&names, survey->machines[i].name);
    strings_make_set(&names);
    for (size_t i = 0; names.count < survey->count && i < survey->count; i++) {
        free(survey->machines[i].name);
        survey->machines[i].name = str_clean(survey->machines[i].path);
    }
    strings_free(&names);
}

static void read_all(struct survey *survey)
{
    const struct strings *paths = &survey->options->arguments;
    for (size_t i = 0; i < paths->count; i++) {
        struct node *report = diff_read(paths->items[i], survey->options);
        if (!report)
            continue;
        bool kept =
            fleet_add(&survey->fleet, report, survey->count) && !os_is_plain_file(paths->items[i]);
        ARRAY_APPEND(survey->machines, survey->count,
                     (struct machine){paths->items[i], str_copy(node_text(report, "host.name", "")),
                                      kept ? report : NULL});
        if (!kept)
            node_free(report);
    }
    name_machines(survey);
    fleet_sort(&survey->fleet);
}

/* A device that is gone or new stands for all of its facts. Without one in common, nothing is known
 * to be alike. */
static size_t distance_of(const struct changes *changes, const struct node *report)
{
    size_t distance = !changes->shared_devices && node_device_count(report);
    for (size_t i = 0; i < changes->count; i++)
        distance += changes->items[i].key ? 1 : changes->items[i].node->fact_count;
    return distance;
}

static void write_differences(struct section *section, const struct changes *changes,
                              const struct survey *survey)
{
    const struct options *options = survey->options;
    struct page page = {&section->differences, output_style(options, "-"), 0};
    char *prefix = str_format("%zu\t", survey->section_count + 1);
    if (diff_is_flat(options))
        changes_write_flat(page.out, changes, prefix);
    else if (options->all || survey->section_count < MOST_GROUPS)
        changes_write_brief(&page, changes, options->all ? SIZE_MAX : MOST_LINES);
    free(prefix);
}

/* Takes over the report. Groups that differ only in what they leave out become one. */
static void place_group(struct survey *survey, struct fleet_group *group, struct node *report)
{
    struct section section = {.group = group};
    struct changes nearest = {0};
    size_t least = SIZE_MAX;
    for (size_t i = 0; least && i < MIN(survey->section_count, MOST_ANCHORS); i++) {
        struct changes changes = diff_reports(survey->anchors[i], report);
        size_t distance = distance_of(&changes, report);
        diff_free(distance < least ? &nearest : &changes);
        if (distance < least) {
            nearest = changes;
            least = distance;
            section.anchor = survey->sections[i].group;
        }
    }
    if (least == 0) {
        fleet_merge((struct fleet_group *)section.anchor, group);
    } else {
        section.hardware = summary_hardware(report);
        write_differences(&section, &nearest, survey);
        ARRAY_APPEND(survey->sections, survey->section_count, section);
    }
    diff_free(&nearest);
    if (least && survey->section_count <= MOST_ANCHORS)
        survey->anchors[survey->section_count - 1] = report;
    else
        node_free(report);
}

static void add_names(struct strings *names, const struct survey *survey,
                      const struct fleet_group *group)
{
    for (size_t i = 0; i < group->count; i++)
        strings_add(names, survey->machines[group->members[i]].name);
}

/* Frees the names. */
static char *fold(struct strings *names)
{
    struct text folded = {0};
    ranges_fold(&folded, names);
    strings_free(names);
    return text_take(&folded);
}

static void write_section(struct page *page, const struct survey *survey, size_t index)
{
    const struct section *section = &survey->sections[index];
    struct strings names = {0};
    add_names(&names, survey, section->group);
    char *folded = fold(&names);
    if (diff_is_flat(survey->options)) {
        text_addf(page->out, "%zu\tgroup\t%s\n", index + 1, folded);
    } else {
        page_end_line(page);
        page_put(page, TONE_STRONG, folded);
        page_putf(page, TONE_PLAIN, " (%zu): %s", section->group->count, section->hardware);
        page_end_line(page);
    }
    if (section->anchor && !diff_is_flat(survey->options)) {
        page_putf(page, TONE_FAINT,
                  section->differences.length ? "  Unlike %s:"
                                              : "  It has no device in common with %s.",
                  survey->machines[section->anchor->members[0]].name);
        page_end_line(page);
    }
    text_add(page->out, text_string(&section->differences));
    free(folded);
}

static void write_survey(struct text *out, const struct survey *survey)
{
    struct page page = {out, output_style(survey->options, "-"), 0};
    bool flat = diff_is_flat(survey->options);
    struct strings others = {0};
    if (!flat && survey->section_count == 1)
        text_addf(out, "All %zu machines are alike.\n", survey->count);
    else if (!flat)
        text_addf(out, "%zu machines in %zu groups.\n", survey->count, survey->section_count);
    for (size_t i = 0; i < survey->section_count; i++) {
        if (flat || survey->options->all || i < MOST_GROUPS)
            write_section(&page, survey, i);
        else
            add_names(&others, survey, survey->sections[i].group);
    }
    char *folded = fold(&others);
    if (*folded)
        text_addf(out, "\n%s: %zu more groups; see them with --all\n", folded,
                  survey->section_count - MOST_GROUPS);
    free(folded);
}

static void free_survey(struct survey *survey)
{
    for (size_t i = 0; i < survey->section_count; i++) {
        free(survey->sections[i].hardware);
        text_free(&survey->sections[i].differences);
    }
    for (size_t i = 0; i < survey->count; i++)
        free(survey->machines[i].name);
    for (size_t i = 0; i < MOST_ANCHORS; i++)
        node_free(survey->anchors[i]);
    free(survey->sections);
    free(survey->machines);
    fleet_free(&survey->fleet);
}

enum exit_code diff_fleet(const struct options *options)
{
    struct survey survey = {.options = options};
    read_all(&survey);
    bool all_read = survey.count == options->arguments.count;
    for (size_t i = 0; i < survey.fleet.count; i++) {
        const struct machine *first = &survey.machines[survey.fleet.groups[i].members[0]];
        struct node *report = first->report ? first->report : diff_read(first->path, options);
        all_read &= report != NULL;
        if (report)
            place_group(&survey, &survey.fleet.groups[i], report);
    }
    struct text out = {0};
    if (survey.section_count)
        write_survey(&out, &survey);
    enum exit_code code = output_write("-", &out) || !all_read ? EXIT_USAGE
                          : survey.section_count > 1           ? EXIT_UNMET
                                                               : EXIT_DONE;
    free_survey(&survey);
    return code;
}
