// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: c2b5df7a22854cbf5a5dd9d773624105bcc8e0ec4c542bc2663fb0bb41fa70f6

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
float4 left_values(float4 held, uint k)
{
    return left_unpack(held);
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
    bool _226 = false;
    bool _229 = false;
    if (batch < 1u)
    {
        _226 = row < sizes._m0.at4;
    }
    else
    {
        _226 = false;
    }
    if (_226)
    {
        _229 = column < 36u;
    }
    else
    {
        _229 = false;
    }
    if (_229)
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
    uint _301 = naga_mod(group, 2u);
    uint _302 = _301 * 32u;
    uint _306 = naga_mod(naga_div(group, 2u), sizes._m0.at0);
    uint _307 = _306 * 16u;
    uint _310 = naga_mod(thread0, 2u);
    uint _312 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _314 = _310 + (_312 * 2u);
    uint _316 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _318 = naga_mod(naga_div(thread0, 16u), 2u);
    uint _320 = _316 + (_318 * 2u);
    uint _321 = naga_div(thread0, 32u);
    uint _324 = naga_div((4u + layers) - 1u, layers);
    uint _325 = _324 * 32u;
    uint _326 = layer * _325;
    uint _328 = min((_326 + _325), 128u);
    uint2 _333 = left_row(0u, min((_307 + naga_div(thread0 + 0u, 8u)), sizes._m0.at1));
    next_left0 = load_left(_333, _326 + (naga_mod(thread0 + 0u, 8u) * 4u), buffer0);
    uint _343 = thread0 + 0u;
    next_right0 = load_right(0u, _326 + naga_div(_343, 8u), _302 + (naga_mod(_343, 8u) * 4u), buffer1);
    uint _352 = thread0 + 128u;
    next_right128 = load_right(0u, _326 + naga_div(_352, 8u), _302 + (naga_mod(_352, 8u) * 4u), buffer1);
    uint k = _326;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < _328))
        {
            break;
        }
        uint _387 = thread0 + 0u;
        tiles[min((_387 + naga_div(_387, 8u)), 511u)] = left_values(next_left0, k + (naga_mod(_387, 8u) * 4u));
        tiles[min((144u + (thread0 + 0u)), 511u)] = right_unpack(next_right0);
        tiles[min((144u + (thread0 + 128u)), 511u)] = right_unpack(next_right128);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 32u) < _328)
        {
            next_left0 = load_left(_333, (k + 32u) + (naga_mod(thread0 + 0u, 8u) * 4u), buffer0);
            uint _433 = thread0 + 0u;
            next_right0 = load_right(0u, (k + 32u) + naga_div(_433, 8u), _302 + (naga_mod(_433, 8u) * 4u), buffer1);
            uint _444 = thread0 + 128u;
            next_right128 = load_right(0u, (k + 32u) + naga_div(_444, 8u), _302 + (naga_mod(_444, 8u) * 4u), buffer1);
        }
        uint _455 = (144u + (_321 * 64u)) + _314;
        uint _458 = (_320 * 9u) + (_321 * 2u);
        uint _462 = min((_455 + 0u), 511u);
        uint _466 = min((_455 + 8u), 511u);
        uint _470 = min((_455 + 16u), 511u);
        uint _474 = min((_455 + 24u), 511u);
        uint _478 = min((_458 + 0u), 511u);
        uint _482 = min((_458 + 36u), 511u);
        uint _486 = min((_458 + 72u), 511u);
        uint _490 = min((_458 + 108u), 511u);
        sum0_0 = fma(float4(tiles[_478].x), tiles[_462], sum0_0);
        sum1_0 = fma(float4(tiles[_482].x), tiles[_462], sum1_0);
        sum2_0 = fma(float4(tiles[_486].x), tiles[_462], sum2_0);
        sum3_0 = fma(float4(tiles[_490].x), tiles[_462], sum3_0);
        sum0_0 = fma(float4(tiles[_478].y), tiles[_466], sum0_0);
        sum1_0 = fma(float4(tiles[_482].y), tiles[_466], sum1_0);
        sum2_0 = fma(float4(tiles[_486].y), tiles[_466], sum2_0);
        sum3_0 = fma(float4(tiles[_490].y), tiles[_466], sum3_0);
        sum0_0 = fma(float4(tiles[_478].z), tiles[_470], sum0_0);
        sum1_0 = fma(float4(tiles[_482].z), tiles[_470], sum1_0);
        sum2_0 = fma(float4(tiles[_486].z), tiles[_470], sum2_0);
        sum3_0 = fma(float4(tiles[_490].z), tiles[_470], sum3_0);
        sum0_0 = fma(float4(tiles[_478].w), tiles[_474], sum0_0);
        sum1_0 = fma(float4(tiles[_482].w), tiles[_474], sum1_0);
        sum2_0 = fma(float4(tiles[_486].w), tiles[_474], sum2_0);
        sum3_0 = fma(float4(tiles[_490].w), tiles[_474], sum3_0);
        uint _560 = min((_455 + 32u), 511u);
        uint _564 = min((_455 + 40u), 511u);
        uint _568 = min((_455 + 48u), 511u);
        uint _572 = min((_455 + 56u), 511u);
        uint _576 = min((_458 + 1u), 511u);
        uint _580 = min((_458 + 37u), 511u);
        uint _584 = min((_458 + 73u), 511u);
        uint _588 = min((_458 + 109u), 511u);
        sum0_0 = fma(float4(tiles[_576].x), tiles[_560], sum0_0);
        sum1_0 = fma(float4(tiles[_580].x), tiles[_560], sum1_0);
        sum2_0 = fma(float4(tiles[_584].x), tiles[_560], sum2_0);
        sum3_0 = fma(float4(tiles[_588].x), tiles[_560], sum3_0);
        sum0_0 = fma(float4(tiles[_576].y), tiles[_564], sum0_0);
        sum1_0 = fma(float4(tiles[_580].y), tiles[_564], sum1_0);
        sum2_0 = fma(float4(tiles[_584].y), tiles[_564], sum2_0);
        sum3_0 = fma(float4(tiles[_588].y), tiles[_564], sum3_0);
        sum0_0 = fma(float4(tiles[_576].z), tiles[_568], sum0_0);
        sum1_0 = fma(float4(tiles[_580].z), tiles[_568], sum1_0);
        sum2_0 = fma(float4(tiles[_584].z), tiles[_568], sum2_0);
        sum3_0 = fma(float4(tiles[_588].z), tiles[_568], sum3_0);
        sum0_0 = fma(float4(tiles[_576].w), tiles[_572], sum0_0);
        sum1_0 = fma(float4(tiles[_580].w), tiles[_572], sum1_0);
        sum2_0 = fma(float4(tiles[_584].w), tiles[_572], sum2_0);
        sum3_0 = fma(float4(tiles[_588].w), tiles[_572], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 32u;
        continue;
    }
    tiles[min(((((_321 * 128u) + (_320 * 8u)) + _314) + 0u), 511u)] = sum0_0;
    tiles[min(((((_321 * 128u) + (_320 * 8u)) + _314) + 32u), 511u)] = sum1_0;
    tiles[min(((((_321 * 128u) + (_320 * 8u)) + _314) + 64u), 511u)] = sum2_0;
    tiles[min(((((_321 * 128u) + (_320 * 8u)) + _314) + 96u), 511u)] = sum3_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _690 = min((thread0 + 0u), 127u);
    uint _715 = ((thread0 + 0u) < 128u) ? (_307 + naga_div(_690, 8u)) : (sizes._m0.at1 + 1u);
    uint _718 = _302 + (4u * naga_mod(_690, 8u));
    store(layer, 0u, _715, _718, finish(layer, 0u, _715, _718, ((tiles[min((_690 + 0u), 511u)] + tiles[min((_690 + 128u), 511u)]) + tiles[min((_690 + 256u), 511u)]) + tiles[min((_690 + 384u), 511u)]), sizes, buffer2);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], device _34& buffer2 [[buffer(2)]], constant _31& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[512];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    uint _1986 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1986 < sizes._m0.at2)
    {
        run(_1986, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, sizes, buffer2);
        return;
    }
    else
    {
        return;
    }
}
