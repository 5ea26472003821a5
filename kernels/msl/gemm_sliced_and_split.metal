// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 43832a1b72b26144ba52ed26d7f22ab98e628e93cf0c6213dc907c24842ce3df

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
    bool _216 = false;
    bool _219 = false;
    if (batch < 1u)
    {
        _216 = row < sizes._m0.at4;
    }
    else
    {
        _216 = false;
    }
    if (_216)
    {
        _219 = column < 36u;
    }
    else
    {
        _219 = false;
    }
    if (_219)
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
    uint _291 = naga_mod(group, 2u);
    uint _292 = _291 * 32u;
    uint _296 = naga_mod(naga_div(group, 2u), sizes._m0.at0);
    uint _297 = _296 * 16u;
    uint _300 = naga_mod(thread0, 8u);
    uint _302 = naga_mod(naga_div(thread0, 8u), 4u);
    uint _303 = naga_div(thread0, 32u);
    uint _306 = naga_div((4u + layers) - 1u, layers);
    uint _307 = _306 * 32u;
    uint _308 = layer * _307;
    uint _310 = min((_308 + _307), 128u);
    uint _311 = thread0 + 0u;
    uint2 _315 = left_row(0u, min((_297 + naga_div(_311, 8u)), sizes._m0.at1));
    uint _316 = thread0 + 0u;
    uint _317 = thread0 + 128u;
    next_left0 = load_left(_315, _308 + (naga_mod(_311, 8u) * 4u), buffer0);
    next_right0 = load_right(0u, _308 + naga_div(_316, 8u), _292 + (naga_mod(_316, 8u) * 4u), buffer1);
    next_right128 = load_right(0u, _308 + naga_div(_317, 8u), _292 + (naga_mod(_317, 8u) * 4u), buffer1);
    uint k = _308;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < _310))
        {
            break;
        }
        tiles[min((_311 + naga_div(_311, 8u)), 511u)] = left_unpack(next_left0);
        tiles[min((144u + _316), 511u)] = right_unpack(next_right0);
        tiles[min((144u + _317), 511u)] = right_unpack(next_right128);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 32u) < _310)
        {
            next_left0 = load_left(_315, (k + 32u) + (naga_mod(_311, 8u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 32u) + naga_div(_316, 8u), _292 + (naga_mod(_316, 8u) * 4u), buffer1);
            next_right128 = load_right(0u, (k + 32u) + naga_div(_317, 8u), _292 + (naga_mod(_317, 8u) * 4u), buffer1);
        }
        uint _414 = (_302 * 9u) + (_303 * 2u);
        uint _417 = (144u + (_303 * 64u)) + _300;
        uint _421 = min((_417 + 0u), 511u);
        uint _425 = min((_417 + 8u), 511u);
        uint _429 = min((_417 + 16u), 511u);
        uint _433 = min((_417 + 24u), 511u);
        uint _437 = min((_414 + 0u), 511u);
        uint _441 = min((_414 + 36u), 511u);
        uint _445 = min((_414 + 72u), 511u);
        uint _449 = min((_414 + 108u), 511u);
        sum0_0 = fma(float4(tiles[_437].x), tiles[_421], sum0_0);
        sum0_0 = fma(float4(tiles[_437].y), tiles[_425], sum0_0);
        sum0_0 = fma(float4(tiles[_437].z), tiles[_429], sum0_0);
        sum0_0 = fma(float4(tiles[_437].w), tiles[_433], sum0_0);
        sum1_0 = fma(float4(tiles[_441].x), tiles[_421], sum1_0);
        sum1_0 = fma(float4(tiles[_441].y), tiles[_425], sum1_0);
        sum1_0 = fma(float4(tiles[_441].z), tiles[_429], sum1_0);
        sum1_0 = fma(float4(tiles[_441].w), tiles[_433], sum1_0);
        sum2_0 = fma(float4(tiles[_445].x), tiles[_421], sum2_0);
        sum2_0 = fma(float4(tiles[_445].y), tiles[_425], sum2_0);
        sum2_0 = fma(float4(tiles[_445].z), tiles[_429], sum2_0);
        sum2_0 = fma(float4(tiles[_445].w), tiles[_433], sum2_0);
        sum3_0 = fma(float4(tiles[_449].x), tiles[_421], sum3_0);
        sum3_0 = fma(float4(tiles[_449].y), tiles[_425], sum3_0);
        sum3_0 = fma(float4(tiles[_449].z), tiles[_429], sum3_0);
        sum3_0 = fma(float4(tiles[_449].w), tiles[_433], sum3_0);
        uint _519 = min((_417 + 32u), 511u);
        uint _523 = min((_417 + 40u), 511u);
        uint _527 = min((_417 + 48u), 511u);
        uint _531 = min((_417 + 56u), 511u);
        uint _535 = min((_414 + 1u), 511u);
        uint _539 = min((_414 + 37u), 511u);
        uint _543 = min((_414 + 73u), 511u);
        uint _547 = min((_414 + 109u), 511u);
        sum0_0 = fma(float4(tiles[_535].x), tiles[_519], sum0_0);
        sum0_0 = fma(float4(tiles[_535].y), tiles[_523], sum0_0);
        sum0_0 = fma(float4(tiles[_535].z), tiles[_527], sum0_0);
        sum0_0 = fma(float4(tiles[_535].w), tiles[_531], sum0_0);
        sum1_0 = fma(float4(tiles[_539].x), tiles[_519], sum1_0);
        sum1_0 = fma(float4(tiles[_539].y), tiles[_523], sum1_0);
        sum1_0 = fma(float4(tiles[_539].z), tiles[_527], sum1_0);
        sum1_0 = fma(float4(tiles[_539].w), tiles[_531], sum1_0);
        sum2_0 = fma(float4(tiles[_543].x), tiles[_519], sum2_0);
        sum2_0 = fma(float4(tiles[_543].y), tiles[_523], sum2_0);
        sum2_0 = fma(float4(tiles[_543].z), tiles[_527], sum2_0);
        sum2_0 = fma(float4(tiles[_543].w), tiles[_531], sum2_0);
        sum3_0 = fma(float4(tiles[_547].x), tiles[_519], sum3_0);
        sum3_0 = fma(float4(tiles[_547].y), tiles[_523], sum3_0);
        sum3_0 = fma(float4(tiles[_547].z), tiles[_527], sum3_0);
        sum3_0 = fma(float4(tiles[_547].w), tiles[_531], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 32u;
        continue;
    }
    tiles[min(((((_303 * 128u) + (_302 * 8u)) + _300) + 0u), 511u)] = sum0_0;
    tiles[min(((((_303 * 128u) + (_302 * 8u)) + _300) + 32u), 511u)] = sum1_0;
    tiles[min(((((_303 * 128u) + (_302 * 8u)) + _300) + 64u), 511u)] = sum2_0;
    tiles[min(((((_303 * 128u) + (_302 * 8u)) + _300) + 96u), 511u)] = sum3_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _649 = min((thread0 + 0u), 127u);
    uint _674 = ((thread0 + 0u) < 128u) ? (_297 + naga_div(_649, 8u)) : (sizes._m0.at1 + 1u);
    uint _677 = _292 + (4u * naga_mod(_649, 8u));
    store(layer, 0u, _674, _677, finish(layer, 0u, _674, _677, ((tiles[min((_649 + 0u), 511u)] + tiles[min((_649 + 128u), 511u)]) + tiles[min((_649 + 256u), 511u)]) + tiles[min((_649 + 384u), 511u)]), sizes, buffer2);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], device _34& buffer2 [[buffer(2)]], constant _31& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[512];
    uint _2030 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2030 < sizes._m0.at2)
    {
        run(_2030, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, sizes, buffer2);
        return;
    }
    else
    {
        return;
    }
}
