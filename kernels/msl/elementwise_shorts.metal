// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: ddad3135531b8f0f422bc84696fb5f0bf5143e4af7e27d69df4011db1abd15db

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _20
{
    uint2 _m0[1];
};

struct _23
{
    uint2 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
uint2 finish0_operand0_fetch(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
int4 unpack_shorts(uint2 x)
{
    return int4(x.xxyy << uint4(16u, 0u, 16u, 0u)) >> int4(uint4(16u));
}

static inline __attribute__((always_inline))
int4 finish0_operand0(uint column, const device _20& buffer0)
{
    return unpack_shorts(finish0_operand0_fetch(column, buffer0));
}

static inline __attribute__((always_inline))
int finish0_lane(int finish0_operand0_value)
{
    uint _87 = min(0u, 32u);
    return extract_bits(finish0_operand0_value * finish0_operand0_value, _87, min(16u, (32u - _87)));
}

static inline __attribute__((always_inline))
int4 finish0(uint any_column, const device _20& buffer0)
{
    int4 _97 = finish0_operand0(min(any_column, 512u), buffer0);
    return int4(finish0_lane(_97.x), finish0_lane(_97.y), finish0_lane(_97.z), finish0_lane(_97.w));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
uint2 pack_shorts(int4 x)
{
    return (uint2(x.xz) & uint2(65535u)) | (uint2(x.yw) << uint2(16u));
}

static inline __attribute__((always_inline))
void store0_at(uint at, int4 value, device _23& buffer1)
{
    buffer1._m0[at] = pack_shorts(value);
}

static inline __attribute__((always_inline))
void store0(uint column, int4 value, device _23& buffer1)
{
    if (column < 516u)
    {
        store0_at(store0_address(column), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, device _23& buffer1)
{
    uint _168 = ((group - 0u) * 512u) + (thread0 * 4u);
    int4 _170 = finish0(_168 + 0u, buffer0);
    store0(_168 + 0u, _170, buffer1);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], device _23& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
