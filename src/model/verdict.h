/* The answer to a demand, from worst to best. */
#pragma once

enum verdict {
    VERDICT_UNMET,
    VERDICT_FOREIGN, /* it asks for another API's property: unmet, and `not` does not change that */
    VERDICT_UNKNOWN,
    VERDICT_MET,
};
