// What passes between a kernel and fibers.cpp, which runs it.
#pragma once

#include <simd/simd.h>

#define THREADGROUP_VARIABLE static __attribute__((section("threadgroup_memory")))

namespace fibers {

// Takes on the type of the parameter that it is passed to.
struct Buffer {
    void* memory;
    template <class T> operator T&() const { return *static_cast<T*>(memory); }
};

// The members are named after the attributes of a kernel's parameters.
struct Thread {
    void** buffers;
    metal::uint3 threadgroups_per_grid;
    metal::uint3 threadgroup_position_in_grid;
    uint thread_execution_width;
    uint thread_index_in_threadgroup;
    uint simdgroup_index_in_threadgroup;
    uint thread_index_in_simdgroup;

    Buffer buffer(int index) const { return {buffers[index]}; }
};

void run_kernel(const Thread& self);
void wait_for_threadgroup();
// Waits for the SIMD group, and returns what each lane offered. Lanes beyond its width are zero.
const uint* exchange_in_simdgroup(uint offer);

}  // namespace fibers
