// Generated from kernels/wgsl/claim.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: b73672e738cafe596b0fb6f9c5bd8e378d62226b845b001179bf6258ddcead11

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wunused-variable"

#include <metal_stdlib>
#include <simd/simd.h>
#include <metal_atomic>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _21
{
    int _m0[1];
};

struct _24
{
    int _m0[1];
};

static inline __attribute__((always_inline))
uint position_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
int position_fetch(uint index, const device _21& buffer0)
{
    return buffer0._m0[position_address(index)];
}

static inline __attribute__((always_inline))
int position(uint index, const device _21& buffer0)
{
    return position_fetch(index, buffer0);
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, device _24& buffer1)
{
    uint _69 = (group * 128u) + thread0;
    if (_69 >= 150u)
    {
        return;
    }
    uint _75 = uint(position(_69, buffer0)) - 0u;
    if (_75 < 33554432u)
    {
        int _81 = atomic_fetch_max_explicit((device atomic_int*)&buffer1._m0[_75], int(_69), memory_order_relaxed);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
