// Generated from kernels/wgsl/radix_count.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 6bb19005b29da6439b4fab1fa7e4a4dca71cd5a0b5b8cbbcd6d7975d04ff5e4d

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
    return 1100u;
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
    bool _86 = false;
    if (column < row_length())
    {
        _86 = element != 7u;
    }
    else
    {
        _86 = false;
    }
    return _86;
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
    return (0u + (bucket * 3u)) + (tile * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, uint value, device _31& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint bucket, uint tile, uint value, device _31& buffer1)
{
    bool _159 = false;
    bool _161 = false;
    if (row < 1u)
    {
        _159 = bucket < 256u;
    }
    else
    {
        _159 = false;
    }
    if (_159)
    {
        _161 = tile < 3u;
    }
    else
    {
        _161 = false;
    }
    if (_161)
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
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _203 = naga_div(2u - group, 3u);
    uint _205 = naga_mod(2u - group, 3u);
    uint _208 = (_205 * 512u) + (4u * thread0);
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
    if (_208 < row_length())
    {
        uint4 _250 = key(_203, min((_208 + 0u), 1096u), buffer0);
        uint4 _253 = key(_203, min((_208 + 256u), 1096u), buffer0);
        if (is_present(_208 + 0u, _250.x))
        {
            uint _261 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_250.x, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 1u, _250.y))
        {
            uint _271 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_250.y, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 2u, _250.z))
        {
            uint _281 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_250.z, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 3u, _250.w))
        {
            uint _291 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_250.w, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 256u, _253.x))
        {
            uint _301 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_253.x, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 257u, _253.y))
        {
            uint _311 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_253.y, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 258u, _253.z))
        {
            uint _321 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_253.z, buffer2), 255u)], 1u, memory_order_relaxed);
        }
        if (is_present(_208 + 259u, _253.w))
        {
            uint _331 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&counts[min(digit(_253.w, buffer2), 255u)], 1u, memory_order_relaxed);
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
        uint _359 = atomic_load_explicit((threadgroup atomic_uint*)&counts[min(at_1, 255u)], memory_order_relaxed);
        store(_203, at_1, _205, _359, buffer1);
        at_1 += 64u;
        continue;
    }
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], device _31& buffer1 [[buffer(1)]], const device _23& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint counts[256];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer2, counts, buffer0, buffer1);
}
