// Runs one dispatch: PROGRAM ascending|descending SIMD_WIDTH THREADS GRID_{X,Y,Z} BUFFER_FILE...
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
    enum { at_barrier, exchanging, finished } state;
    uint offer;
    char stack[stack_bytes];
};

ucontext_t scheduler;
Fiber* running;
uint offers[128];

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
    running->state = Fiber::finished;
}

// Runs the lanes to their next barrier. They only wait for each other where they exchange.
void run_simdgroup(Fiber* lanes, uint width) {
    do {
        for (running = lanes; running < lanes + width; running++) {
            swapcontext(&scheduler, &running->context);
        }
        for (Fiber* lane = lanes; lane < lanes + width; lane++) {
            offers[lane->self.thread_index_in_simdgroup] = lane->offer;
        }
    } while (lanes->state == Fiber::exchanging);
}

void run_threadgroup(Fiber* team, uint threads, fibers::Thread common, bool descending) {
    uint width = common.thread_execution_width;
    // Metal leaves this memory undefined. All ones is NaN, so a read before a write shows.
    for (char* byte = __start_threadgroup_memory; byte != __stop_threadgroup_memory; byte++) {
        *byte = ~0;
    }
    for (uint index = 0; index < threads; index++) {
        Fiber& fiber = team[index];
        fiber.self = common;
        uint number = descending ? threads - 1 - index : index;
        fiber.self.thread_index_in_threadgroup = number;
        fiber.self.simdgroup_index_in_threadgroup = number / width;
        fiber.self.thread_index_in_simdgroup = number % width;
        getcontext(&fiber.context);
        fiber.context.uc_stack.ss_sp = fiber.stack;
        fiber.context.uc_stack.ss_size = stack_bytes;
        fiber.context.uc_link = &scheduler;
        makecontext(&fiber.context, run_fiber, 0);
    }
    for (uint finished = 0; finished < threads;) {
        for (uint first = 0; first < threads; first += width) {
            run_simdgroup(team + first, threads - first < width ? threads - first : width);
        }
        for (uint index = 0; index < threads; index++) {
            finished += team[index].state == Fiber::finished;
        }
        if (finished != 0 && finished != threads) {
            fputs("only some threads reached a barrier\n", stderr);
            exit(1);
        }
    }
}

}  // namespace

void fibers::wait_for_threadgroup() {
    running->state = Fiber::at_barrier;
    swapcontext(&running->context, &scheduler);
}

const uint* fibers::exchange_in_simdgroup(uint offer) {
    running->state = Fiber::exchanging;
    running->offer = offer;
    swapcontext(&running->context, &scheduler);
    return offers;
}

int main(int count, char** arguments) {
    bool descending = strcmp(arguments[1], "descending") == 0;
    uint width = atoi(arguments[2]), threads = atoi(arguments[3]);
    metal::uint3 grid(atoi(arguments[4]), atoi(arguments[5]), atoi(arguments[6]));
    void** buffers = new void*[count - 7];
    for (int index = 7; index < count; index++) buffers[index - 7] = map_file(arguments[index]);

    Fiber* team = new Fiber[threads];
    for (uint z = 0; z < grid.z; z++) {
        for (uint y = 0; y < grid.y; y++) {
            for (uint x = 0; x < grid.x; x++) {
                run_threadgroup(team, threads, {buffers, grid, {x, y, z}, width}, descending);
            }
        }
    }
}
