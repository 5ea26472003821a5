// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 3c95e0c6d7112d641c3929f375d53a7e3d7821476fa1c7b432cbe2ebc54e4a6d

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
    uint _m0[1];
};

struct _24
{
    uint _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
int4 unpack_bytes(uint x)
{
    return int4(uint4(x) << uint4(24u, 16u, 8u, 0u)) >> int4(uint4(24u));
}

static inline __attribute__((always_inline))
int finish0_operand0_lane(uint column, const device _21& buffer0)
{
    uint _76 = finish0_operand0_address(column);
    return (unpack_bytes(buffer0._m0[naga_div(_76, 4u)] >> (naga_mod(_76, 4u) * 8u)) & int4(255)).x;
}

static inline __attribute__((always_inline))
int4 finish0_operand0_fetch(uint column, const device _21& buffer0)
{
    return int4(finish0_operand0_lane(column, buffer0), finish0_operand0_lane(min((column + 128u), 514u), buffer0), finish0_operand0_lane(min((column + 256u), 514u), buffer0), finish0_operand0_lane(min((column + 384u), 514u), buffer0));
}

static inline __attribute__((always_inline))
int4 finish0_operand0(uint column, const device _21& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
int finish0_lane(int finish0_operand0_value)
{
    return (finish0_operand0_value * finish0_operand0_value) & 255;
}

static inline __attribute__((always_inline))
int4 finish0(uint any_column, const device _21& buffer0)
{
    int4 _128 = finish0_operand0(min(any_column, 514u), buffer0);
    return int4(finish0_lane(_128.x), finish0_lane(_128.y), finish0_lane(_128.z), finish0_lane(_128.w));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint pack_bytes(int4 x)
{
    uint4 _148 = (uint4(x) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
    return ((_148.x | _148.y) | _148.z) | _148.w;
}

static inline __attribute__((always_inline))
void store0_at(uint at, int value, device _24& buffer1)
{
    uint _167 = naga_mod(at, 4u) * 8u;
    uint _170 = atomic_load_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], memory_order_relaxed);
    uint _181 = atomic_fetch_xor_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], (((_170 >> _167) ^ uint2(pack_bytes(int4(value))).x) & 255u) << _167, memory_order_relaxed);
}

static inline __attribute__((always_inline))
void store0(uint column, int4 value, device _24& buffer1)
{
    if (column < 515u)
    {
        store0_at(store0_address(column), value.x, buffer1);
        if ((column + 128u) < 515u)
        {
            store0_at(store0_address(min((column + 128u), 514u)), value.y, buffer1);
        }
        if ((column + 256u) < 515u)
        {
            store0_at(store0_address(min((column + 256u), 514u)), value.z, buffer1);
        }
        if ((column + 384u) < 515u)
        {
            store0_at(store0_address(min((column + 384u), 514u)), value.w, buffer1);
            return;
        }
        else
        {
            return;
        }
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, device _24& buffer1)
{
    uint _250 = ((group - 0u) * 512u) + (thread0 * 1u);
    int4 _252 = finish0(_250 + 0u, buffer0);
    store0(_250 + 0u, _252, buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
