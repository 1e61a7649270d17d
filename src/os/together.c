/* Jobs that take turns, each in a thread. */
#include "os/internal.h"

#include "base/mem.h"

#include <pthread.h>
#include <time.h>

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t gate_opened = PTHREAD_COND_INITIALIZER;
static bool turns_are_taken;
static _Thread_local double waited;

double os_now(void)
{
    return os_wall_clock() - waited;
}

void turn_give(void)
{
    if (turns_are_taken)
        pthread_mutex_unlock(&turn);
}

void turn_take(void)
{
    if (turns_are_taken)
        pthread_mutex_lock(&turn);
}

struct runner {
    void (*job)(void *context, size_t index);
    void *context;
    size_t index;
    pthread_t thread;
    bool has_thread;
};

static void *run(void *given)
{
    const struct runner *runner = given;
    turn_take();
    runner->job(runner->context, runner->index);
    turn_give();
    return NULL;
}

void os_run_together(void (*job)(void *context, size_t index), void *context, size_t count)
{
    struct runner *runners = mem_zeroed(count + 1, sizeof *runners);
    if (!turns_are_taken) {
        turns_are_taken = true;
        turn_take();
    }
    for (size_t i = 1; i < count; i++) {
        runners[i] = (struct runner){.job = job, .context = context, .index = i};
        runners[i].has_thread = !pthread_create(&runners[i].thread, NULL, run, &runners[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (!runners[i].has_thread)
            job(context, i);
    turn_give();
    for (size_t i = 1; i < count; i++)
        if (runners[i].has_thread)
            pthread_join(runners[i].thread, NULL);
    turn_take();
    free(runners);
}

void os_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    turn_give();
    nanosleep(
        &(struct timespec){.tv_sec = whole, .tv_nsec = (long)((seconds - (double)whole) * 1e9)},
        NULL);
    turn_take();
}

void os_gate_enter(struct os_gate *gate)
{
    for (unsigned ticket = gate->entered++; ticket > gate->left + gate->company;) {
        double start = os_wall_clock();
        pthread_cond_wait(&gate_opened, &turn);
        waited += os_wall_clock() - start;
    }
}

void os_gate_leave(struct os_gate *gate)
{
    gate->left++;
    pthread_cond_broadcast(&gate_opened);
}
