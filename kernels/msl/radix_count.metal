// Generated from kernels/wgsl/radix_count.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 6d6d6c1b2dd470aaf00d41d36d973612f7107cbdca2e1fa761cc9911fec13ad3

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

struct _23
{
    uint _m0[1];
};

struct _28
{
    uint4 _m0[1];
};

struct _31
{
    uint _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint row_length()
{
    return 2100u;
}

static inline __attribute__((always_inline))
uint key_address(uint row, uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
uint4 key_fetch(uint row, uint column, const device _28& buffer0)
{
    return buffer0._m0[key_address(row, column)];
}

static inline __attribute__((always_inline))
uint4 key(uint row, uint column, const device _28& buffer0)
{
    return key_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
bool is_present(uint column, uint element)
{
    bool _91 = false;
    if (column < row_length())
    {
        _91 = element != 7u;
    }
    else
    {
        _91 = false;
    }
    return _91;
}

static inline __attribute__((always_inline))
uint shift_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
uint shift_fetch(uint index, const device _23& buffer2)
{
    return buffer2._m0[shift_address(index)];
}

static inline __attribute__((always_inline))
uint shift(uint index, const device _23& buffer2)
{
    return shift_fetch(index, buffer2);
}

static inline __attribute__((always_inline))
uint digit(uint element, const device _23& buffer2)
{
    return naga_mod(element >> shift(0u, buffer2), 256u);
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint bucket, uint tile)
{
    return (0u + (bucket * 5u)) + (tile * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, uint value, device _31& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint bucket, uint tile, uint value, device _31& buffer1)
{
    bool _168 = false;
    bool _170 = false;
    if (row < 1u)
    {
        _168 = bucket < 256u;
    }
    else
    {
        _168 = false;
    }
    if (_168)
    {
        _170 = tile < 5u;
    }
    else
    {
        _170 = false;
    }
    if (_170)
    {
        store_at(store_address(row, bucket, tile), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _23& buffer2, threadgroup uint (&counts)[256], const device _28& buffer0, device _31& buffer1)
{
    uint alike = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _214 = naga_div(4u - group, 5u);
    uint _216 = naga_mod(4u - group, 5u);
    uint _219 = (_216 * 512u) + (4u * thread0);
    uint at = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(at < 256u))
        {
            break;
        }
        atomic_store_explicit((threadgroup atomic_uint*)&counts[min(at, 255u)], 0u, memory_order_relaxed);
        at += 64u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_219 < row_length())
    {
        uint4 _261 = key(_214, min((_219 + 0u), 2096u), buffer0);
        uint4 _264 = key(_214, min((_219 + 256u), 2096u), buffer0);
        if (is_present(_219 + 0u, _261.x))
        {
            uint _272 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_261.x, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 1u, _261.y))
        {
            uint _282 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_261.y, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 2u, _261.z))
        {
            uint _292 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_261.z, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 3u, _261.w))
        {
            uint _302 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_261.w, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 256u, _264.x))
        {
            uint _312 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_264.x, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 257u, _264.y))
        {
            uint _322 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_264.y, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 258u, _264.z))
        {
            uint _332 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_264.z, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_219 + 259u, _264.w))
        {
            uint _342 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_264.w, buffer2), 255u)], 1u, memory_order_relaxed);
        }
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint at_1 = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_1))
        {
            break;
        }
        loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
        if (!(at_1 < 256u))
        {
            break;
        }
        uint _370 = atomic_load_explicit((threadgroup atomic_uint*)&counts[min(at_1, 255u)], memory_order_relaxed);
        store(_214, at_1, _216, _370, buffer1);
        at_1 += 64u;
        continue;
    }
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], device _31& buffer1 [[buffer(1)]], const device _23& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint counts[256];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer2, counts, buffer0, buffer1);
}
