/* The short form of a report, for a paper: its content apart from any layout. */
#pragma once

#include "render/page.h"

struct appendix_row {
    const char *label;
    struct strings cells; /* as many in each row of a table */
    bool is_heading;
};

struct appendix_table {
    char *title;
    struct appendix_row *rows;
    size_t count;
};

struct appendix {
    struct appendix_table *tables; /* the host, then the devices */
    size_t table_count;
    struct strings sentences, caveats;
    char *method;
};

struct appendix appendix_build(const struct node *report);
void appendix_free(struct appendix *appendix);
/* As plain text. */
void appendix_write(struct page *page, const struct node *report);
