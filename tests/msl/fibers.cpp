// Runs one dispatch: PROGRAM ascending|descending THREADS GRID_X GRID_Y GRID_Z BUFFER_FILE...
//
// Each GPU thread is a fiber that runs alone until its next barrier. Threads are then as far apart
// as the barriers allow, so a missing one gives a wrong result every time.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <fibers.h>

// The linker's bounds of the THREADGROUP_VARIABLEs; null if there are none.
extern "C" __attribute__((weak)) char __start_threadgroup_memory[], __stop_threadgroup_memory[];

namespace {

constexpr size_t stack_bytes = 1 << 20;

struct Fiber {
    ucontext_t context;
    fibers::Thread self;
    bool finished;
    char stack[stack_bytes];
};

ucontext_t scheduler;
Fiber* running;

void* map_file(const char* path) {
    int file = open(path, O_RDWR);
    off_t bytes = lseek(file, 0, SEEK_END);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) {
        perror(path);
        exit(1);
    }
    return memory;
}

void run_fiber() {
    fibers::run_kernel(running->self);
    running->finished = true;
}

void run_threadgroup(Fiber* team, uint threads, fibers::Thread common, bool descending) {
    // Metal leaves this memory undefined. All ones is NaN, so a read before a write shows.
    for (char* byte = __start_threadgroup_memory; byte != __stop_threadgroup_memory; byte++) {
        *byte = ~0;
    }
    for (uint index = 0; index < threads; index++) {
        Fiber& fiber = team[index];
        fiber.self = common;
        fiber.self.thread_index_in_threadgroup = descending ? threads - 1 - index : index;
        fiber.finished = false;
        getcontext(&fiber.context);
        fiber.context.uc_stack.ss_sp = fiber.stack;
        fiber.context.uc_stack.ss_size = stack_bytes;
        fiber.context.uc_link = &scheduler;
        makecontext(&fiber.context, run_fiber, 0);
    }
    for (uint finished = 0; finished < threads;) {
        for (running = team; running < team + threads; running++) {
            swapcontext(&scheduler, &running->context);
            finished += running->finished;
        }
        if (finished != 0 && finished != threads) {
            fputs("only some threads reached a barrier\n", stderr);
            exit(1);
        }
    }
}

}  // namespace

void fibers::wait_for_threadgroup() { swapcontext(&running->context, &scheduler); }

int main(int count, char** arguments) {
    bool descending = strcmp(arguments[1], "descending") == 0;
    uint threads = atoi(arguments[2]);
    metal::uint3 grid(atoi(arguments[3]), atoi(arguments[4]), atoi(arguments[5]));
    void** buffers = new void*[count - 6];
    for (int index = 6; index < count; index++) buffers[index - 6] = map_file(arguments[index]);

    Fiber* team = new Fiber[threads];
    for (uint z = 0; z < grid.z; z++) {
        for (uint y = 0; y < grid.y; y++) {
            for (uint x = 0; x < grid.x; x++) {
                run_threadgroup(team, threads, {buffers, grid, {x, y, z}}, descending);
            }
        }
    }
}
