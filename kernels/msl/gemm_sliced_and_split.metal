// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 65be6f1423a104d41dabc9548882b03561dcf717068464354dd0d3b0c6c43388

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Sizes
{
    uint at0;
    uint at1;
    uint at2;
    uint at3;
    uint at4;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _23
{
    float4 _m0[1];
};

struct _26
{
    float4 _m0[1];
};

struct _31
{
    Sizes _m0;
};

struct _34
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint2 left_row(uint batch, uint row)
{
    return uint2(batch, row);
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return (0u + (row * 32u)) + (naga_div(k, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _23& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _23& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _23& buffer0)
{
    float4 value = float4(0.0);
    value = left_quad(row, k, buffer0);
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _26& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _26& buffer1)
{
    float4 value = float4(0.0);
    value = right_fetch(batch, k, min(column, 32u), buffer1);
    return value;
}

static inline __attribute__((always_inline))
float4 left_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column, constant _31& sizes)
{
    return ((0u + (layer * sizes._m0.at3)) + (row * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _34& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, constant _31& sizes, device _34& buffer2)
{
    bool _210 = false;
    bool _213 = false;
    if (batch < 1u)
    {
        _210 = row < sizes._m0.at4;
    }
    else
    {
        _210 = false;
    }
    if (_210)
    {
        _213 = column < 36u;
    }
    else
    {
        _213 = false;
    }
    if (_213)
    {
        store_at(store_address(layer, batch, row, column, sizes), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _23& buffer0, const device _26& buffer1, threadgroup float4 (&tiles)[512], constant _31& sizes, device _34& buffer2)
{
    float4 next_right128 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_right0 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _285 = naga_mod(group, 2u);
    uint _286 = _285 * 32u;
    uint _290 = naga_mod(naga_div(group, 2u), sizes._m0.at0);
    uint _291 = _290 * 16u;
    uint _294 = naga_mod(thread0, 8u);
    uint _296 = naga_mod(naga_div(thread0, 8u), 4u);
    uint _297 = naga_div(thread0, 32u);
    uint _300 = naga_div((4u + layers) - 1u, layers);
    uint _301 = _300 * 32u;
    uint _302 = layer * _301;
    uint _304 = min((_302 + _301), 128u);
    uint _305 = thread0 + 0u;
    uint2 _309 = left_row(0u, min((_291 + naga_div(_305, 8u)), sizes._m0.at1));
    uint _310 = thread0 + 0u;
    uint _311 = thread0 + 128u;
    next_left0 = load_left(_309, _302 + (naga_mod(_305, 8u) * 4u), buffer0);
    next_right0 = load_right(0u, _302 + naga_div(_310, 8u), _286 + (naga_mod(_310, 8u) * 4u), buffer1);
    next_right128 = load_right(0u, _302 + naga_div(_311, 8u), _286 + (naga_mod(_311, 8u) * 4u), buffer1);
    uint k = _302;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < _304))
        {
            break;
        }
        tiles[min((_305 + naga_div(_305, 8u)), 511u)] = left_unpack(next_left0);
        tiles[min((144u + _310), 511u)] = right_unpack(next_right0);
        tiles[min((144u + _311), 511u)] = right_unpack(next_right128);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 32u) < _304)
        {
            next_left0 = load_left(_309, (k + 32u) + (naga_mod(_305, 8u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 32u) + naga_div(_310, 8u), _286 + (naga_mod(_310, 8u) * 4u), buffer1);
            next_right128 = load_right(0u, (k + 32u) + naga_div(_311, 8u), _286 + (naga_mod(_311, 8u) * 4u), buffer1);
        }
        uint _408 = (_296 * 9u) + (_297 * 2u);
        uint _411 = (144u + (_297 * 64u)) + _294;
        uint _415 = min((_411 + 0u), 511u);
        uint _419 = min((_411 + 8u), 511u);
        uint _423 = min((_411 + 16u), 511u);
        uint _427 = min((_411 + 24u), 511u);
        uint _431 = min((_408 + 0u), 511u);
        uint _435 = min((_408 + 36u), 511u);
        uint _439 = min((_408 + 72u), 511u);
        uint _443 = min((_408 + 108u), 511u);
        sum0_0 = fma(float4(tiles[_431].x), tiles[_415], sum0_0);
        sum0_0 = fma(float4(tiles[_431].y), tiles[_419], sum0_0);
        sum0_0 = fma(float4(tiles[_431].z), tiles[_423], sum0_0);
        sum0_0 = fma(float4(tiles[_431].w), tiles[_427], sum0_0);
        sum1_0 = fma(float4(tiles[_435].x), tiles[_415], sum1_0);
        sum1_0 = fma(float4(tiles[_435].y), tiles[_419], sum1_0);
        sum1_0 = fma(float4(tiles[_435].z), tiles[_423], sum1_0);
        sum1_0 = fma(float4(tiles[_435].w), tiles[_427], sum1_0);
        sum2_0 = fma(float4(tiles[_439].x), tiles[_415], sum2_0);
        sum2_0 = fma(float4(tiles[_439].y), tiles[_419], sum2_0);
        sum2_0 = fma(float4(tiles[_439].z), tiles[_423], sum2_0);
        sum2_0 = fma(float4(tiles[_439].w), tiles[_427], sum2_0);
        sum3_0 = fma(float4(tiles[_443].x), tiles[_415], sum3_0);
        sum3_0 = fma(float4(tiles[_443].y), tiles[_419], sum3_0);
        sum3_0 = fma(float4(tiles[_443].z), tiles[_423], sum3_0);
        sum3_0 = fma(float4(tiles[_443].w), tiles[_427], sum3_0);
        uint _513 = min((_411 + 32u), 511u);
        uint _517 = min((_411 + 40u), 511u);
        uint _521 = min((_411 + 48u), 511u);
        uint _525 = min((_411 + 56u), 511u);
        uint _529 = min((_408 + 1u), 511u);
        uint _533 = min((_408 + 37u), 511u);
        uint _537 = min((_408 + 73u), 511u);
        uint _541 = min((_408 + 109u), 511u);
        sum0_0 = fma(float4(tiles[_529].x), tiles[_513], sum0_0);
        sum0_0 = fma(float4(tiles[_529].y), tiles[_517], sum0_0);
        sum0_0 = fma(float4(tiles[_529].z), tiles[_521], sum0_0);
        sum0_0 = fma(float4(tiles[_529].w), tiles[_525], sum0_0);
        sum1_0 = fma(float4(tiles[_533].x), tiles[_513], sum1_0);
        sum1_0 = fma(float4(tiles[_533].y), tiles[_517], sum1_0);
        sum1_0 = fma(float4(tiles[_533].z), tiles[_521], sum1_0);
        sum1_0 = fma(float4(tiles[_533].w), tiles[_525], sum1_0);
        sum2_0 = fma(float4(tiles[_537].x), tiles[_513], sum2_0);
        sum2_0 = fma(float4(tiles[_537].y), tiles[_517], sum2_0);
        sum2_0 = fma(float4(tiles[_537].z), tiles[_521], sum2_0);
        sum2_0 = fma(float4(tiles[_537].w), tiles[_525], sum2_0);
        sum3_0 = fma(float4(tiles[_541].x), tiles[_513], sum3_0);
        sum3_0 = fma(float4(tiles[_541].y), tiles[_517], sum3_0);
        sum3_0 = fma(float4(tiles[_541].z), tiles[_521], sum3_0);
        sum3_0 = fma(float4(tiles[_541].w), tiles[_525], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 32u;
        continue;
    }
    tiles[min(((((_297 * 128u) + (_296 * 8u)) + _294) + 0u), 511u)] = sum0_0;
    tiles[min(((((_297 * 128u) + (_296 * 8u)) + _294) + 32u), 511u)] = sum1_0;
    tiles[min(((((_297 * 128u) + (_296 * 8u)) + _294) + 64u), 511u)] = sum2_0;
    tiles[min(((((_297 * 128u) + (_296 * 8u)) + _294) + 96u), 511u)] = sum3_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _643 = min((thread0 + 0u), 127u);
    uint _668 = ((thread0 + 0u) < 128u) ? (_291 + naga_div(_643, 8u)) : (sizes._m0.at1 + 1u);
    uint _671 = _286 + (4u * naga_mod(_643, 8u));
    store(layer, 0u, _668, _671, finish(layer, 0u, _668, _671, ((tiles[min((_643 + 0u), 511u)] + tiles[min((_643 + 128u), 511u)]) + tiles[min((_643 + 256u), 511u)]) + tiles[min((_643 + 384u), 511u)]), sizes, buffer2);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], device _34& buffer2 [[buffer(2)]], constant _31& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[512];
    uint _1958 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1958 < sizes._m0.at2)
    {
        run(_1958, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, sizes, buffer2);
        return;
    }
    else
    {
        return;
    }
}
