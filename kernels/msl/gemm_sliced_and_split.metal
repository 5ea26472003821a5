// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 1536ba2afb105a2da18fad7f543b590a1973332b224ceb1c5895542b6ea88d2c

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

struct _17
{
    float4 _m0[1];
};

struct _20
{
    float4 _m0[1];
};

struct _25
{
    Sizes _m0;
};

struct _28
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
float4 left(uint batch, uint row, uint k, const device _17& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _17& buffer0)
{
    return left(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _17& buffer0)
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
float4 right(uint batch, uint k, uint column, const device _20& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _20& buffer1)
{
    float4 value = float4(0.0);
    value = right(batch, k, min(column, 32u), buffer1);
    return value;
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
uint store_address(uint layer, uint batch, uint row, uint column, constant _25& sizes)
{
    return ((0u + (layer * sizes._m0.at3)) + (row * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, constant _25& sizes, device _28& buffer2)
{
    bool _188 = false;
    bool _191 = false;
    if (batch < 1u)
    {
        _188 = row < sizes._m0.at4;
    }
    else
    {
        _188 = false;
    }
    if (_188)
    {
        _191 = column < 36u;
    }
    else
    {
        _191 = false;
    }
    if (_191)
    {
        buffer2._m0[store_address(layer, batch, row, column, sizes)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _17& buffer0, const device _20& buffer1, threadgroup float4 (&tiles)[512], constant _25& sizes, device _28& buffer2)
{
    float4 next_right128 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_right0 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _263 = naga_mod(group, 2u);
    uint _264 = _263 * 32u;
    uint _268 = naga_mod(naga_div(group, 2u), sizes._m0.at0);
    uint _269 = _268 * 16u;
    uint _272 = naga_mod(thread0, 8u);
    uint _274 = naga_mod(naga_div(thread0, 8u), 4u);
    uint _275 = naga_div(thread0, 32u);
    uint _278 = naga_div((4u + layers) - 1u, layers);
    uint _279 = _278 * 32u;
    uint _280 = layer * _279;
    uint _282 = min((_280 + _279), 128u);
    uint _283 = thread0 + 0u;
    uint2 _287 = left_row(0u, min((_269 + naga_div(_283, 8u)), sizes._m0.at1));
    uint _288 = thread0 + 0u;
    uint _289 = thread0 + 128u;
    next_left0 = load_left(_287, _280 + (naga_mod(_283, 8u) * 4u), buffer0);
    next_right0 = load_right(0u, _280 + naga_div(_288, 8u), _264 + (naga_mod(_288, 8u) * 4u), buffer1);
    next_right128 = load_right(0u, _280 + naga_div(_289, 8u), _264 + (naga_mod(_289, 8u) * 4u), buffer1);
    uint k = _280;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < _282))
        {
            break;
        }
        tiles[min((_283 + naga_div(_283, 8u)), 511u)] = next_left0;
        tiles[min((144u + _288), 511u)] = next_right0;
        tiles[min((144u + _289), 511u)] = next_right128;
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 32u) < _282)
        {
            next_left0 = load_left(_287, (k + 32u) + (naga_mod(_283, 8u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 32u) + naga_div(_288, 8u), _264 + (naga_mod(_288, 8u) * 4u), buffer1);
            next_right128 = load_right(0u, (k + 32u) + naga_div(_289, 8u), _264 + (naga_mod(_289, 8u) * 4u), buffer1);
        }
        uint _383 = (_274 * 9u) + (_275 * 2u);
        uint _386 = (144u + (_275 * 64u)) + _272;
        uint _390 = min((_386 + 0u), 511u);
        uint _394 = min((_386 + 8u), 511u);
        uint _398 = min((_386 + 16u), 511u);
        uint _402 = min((_386 + 24u), 511u);
        uint _406 = min((_383 + 0u), 511u);
        uint _410 = min((_383 + 36u), 511u);
        uint _414 = min((_383 + 72u), 511u);
        uint _418 = min((_383 + 108u), 511u);
        sum0_0 = fma(float4(tiles[_406].x), tiles[_390], sum0_0);
        sum0_0 = fma(float4(tiles[_406].y), tiles[_394], sum0_0);
        sum0_0 = fma(float4(tiles[_406].z), tiles[_398], sum0_0);
        sum0_0 = fma(float4(tiles[_406].w), tiles[_402], sum0_0);
        sum1_0 = fma(float4(tiles[_410].x), tiles[_390], sum1_0);
        sum1_0 = fma(float4(tiles[_410].y), tiles[_394], sum1_0);
        sum1_0 = fma(float4(tiles[_410].z), tiles[_398], sum1_0);
        sum1_0 = fma(float4(tiles[_410].w), tiles[_402], sum1_0);
        sum2_0 = fma(float4(tiles[_414].x), tiles[_390], sum2_0);
        sum2_0 = fma(float4(tiles[_414].y), tiles[_394], sum2_0);
        sum2_0 = fma(float4(tiles[_414].z), tiles[_398], sum2_0);
        sum2_0 = fma(float4(tiles[_414].w), tiles[_402], sum2_0);
        sum3_0 = fma(float4(tiles[_418].x), tiles[_390], sum3_0);
        sum3_0 = fma(float4(tiles[_418].y), tiles[_394], sum3_0);
        sum3_0 = fma(float4(tiles[_418].z), tiles[_398], sum3_0);
        sum3_0 = fma(float4(tiles[_418].w), tiles[_402], sum3_0);
        uint _488 = min((_386 + 32u), 511u);
        uint _492 = min((_386 + 40u), 511u);
        uint _496 = min((_386 + 48u), 511u);
        uint _500 = min((_386 + 56u), 511u);
        uint _504 = min((_383 + 1u), 511u);
        uint _508 = min((_383 + 37u), 511u);
        uint _512 = min((_383 + 73u), 511u);
        uint _516 = min((_383 + 109u), 511u);
        sum0_0 = fma(float4(tiles[_504].x), tiles[_488], sum0_0);
        sum0_0 = fma(float4(tiles[_504].y), tiles[_492], sum0_0);
        sum0_0 = fma(float4(tiles[_504].z), tiles[_496], sum0_0);
        sum0_0 = fma(float4(tiles[_504].w), tiles[_500], sum0_0);
        sum1_0 = fma(float4(tiles[_508].x), tiles[_488], sum1_0);
        sum1_0 = fma(float4(tiles[_508].y), tiles[_492], sum1_0);
        sum1_0 = fma(float4(tiles[_508].z), tiles[_496], sum1_0);
        sum1_0 = fma(float4(tiles[_508].w), tiles[_500], sum1_0);
        sum2_0 = fma(float4(tiles[_512].x), tiles[_488], sum2_0);
        sum2_0 = fma(float4(tiles[_512].y), tiles[_492], sum2_0);
        sum2_0 = fma(float4(tiles[_512].z), tiles[_496], sum2_0);
        sum2_0 = fma(float4(tiles[_512].w), tiles[_500], sum2_0);
        sum3_0 = fma(float4(tiles[_516].x), tiles[_488], sum3_0);
        sum3_0 = fma(float4(tiles[_516].y), tiles[_492], sum3_0);
        sum3_0 = fma(float4(tiles[_516].z), tiles[_496], sum3_0);
        sum3_0 = fma(float4(tiles[_516].w), tiles[_500], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 32u;
        continue;
    }
    tiles[min(((((_275 * 128u) + (_274 * 8u)) + _272) + 0u), 511u)] = sum0_0;
    tiles[min(((((_275 * 128u) + (_274 * 8u)) + _272) + 32u), 511u)] = sum1_0;
    tiles[min(((((_275 * 128u) + (_274 * 8u)) + _272) + 64u), 511u)] = sum2_0;
    tiles[min(((((_275 * 128u) + (_274 * 8u)) + _272) + 96u), 511u)] = sum3_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _618 = min((thread0 + 0u), 127u);
    uint _643 = ((thread0 + 0u) < 128u) ? (_269 + naga_div(_618, 8u)) : (sizes._m0.at1 + 1u);
    uint _646 = _264 + (4u * naga_mod(_618, 8u));
    store(layer, 0u, _643, _646, finish(layer, 0u, _643, _646, ((tiles[min((_618 + 0u), 511u)] + tiles[min((_618 + 128u), 511u)]) + tiles[min((_618 + 256u), 511u)]) + tiles[min((_618 + 384u), 511u)]), sizes, buffer2);
}

kernel void main0(const device _17& buffer0 [[buffer(0)]], const device _20& buffer1 [[buffer(1)]], device _28& buffer2 [[buffer(2)]], constant _25& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[512];
    uint _1455 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1455 < sizes._m0.at2)
    {
        run(_1455, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, sizes, buffer2);
        return;
    }
    else
    {
        return;
    }
}
