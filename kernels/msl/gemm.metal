// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: e49add97da14b3404bb4ae4de4d3ff03538af052c33ed71f29bae515a06126cf

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _23
{
    float _m0[1];
};

struct _26
{
    float4 _m0[1];
};

struct _31
{
    float _m0[1];
};

struct _34
{
    float _m0[1];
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
    return (0u + (row * 37u)) + (k * 1u);
}

static inline __attribute__((always_inline))
float left_lane(uint batch, uint row, uint k, const device _23& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _23& buffer0)
{
    return float4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 36u), buffer0), left_lane(batch, row, min((k + 2u), 36u), buffer0), left_lane(batch, row, min((k + 3u), 36u), buffer0));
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
    if (k < 37u)
    {
        value = left_quad(row, k, buffer0);
    }
    value = select(float4(0.0), value, (uint4(k) + uint4(0u, 1u, 2u, 3u)) < uint4(37u));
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
    if (k < 37u)
    {
        value = right_fetch(batch, k, min(column, 32u), buffer1);
    }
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
uint finish_operand0_address(uint layer, uint batch, uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand0_lane(uint layer, uint batch, uint row, uint column, const device _31& buffer2)
{
    return buffer2._m0[finish_operand0_address(layer, batch, row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint layer, uint batch, uint row, uint column, const device _31& buffer2)
{
    return float4(finish_operand0_lane(layer, batch, row, column, buffer2), finish_operand0_lane(layer, batch, row, min((column + 1u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 2u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 3u), 34u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint layer, uint batch, uint row, uint column, const device _31& buffer2)
{
    return finish_operand0_fetch(layer, batch, row, column, buffer2);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
float keep_nan(float x, float result)
{
    return is_nan(x) ? x : result;
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0, float finish_operand0_value)
{
    return maximum(carried0 + finish_operand0_value, 0.0);
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0, const device _31& buffer2)
{
    float4 _293 = finish_operand0(min(any_layer, 0u), min(any_batch, 0u), min(any_row, 65u), min(any_column, 32u), buffer2);
    return float4(finish_lane(carried0.x, _293.x), finish_lane(carried0.y, _293.y), finish_lane(carried0.z, _293.z), finish_lane(carried0.w, _293.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return (0u + (row * 35u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _34& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _34& buffer3)
{
    bool _340 = false;
    bool _343 = false;
    if (batch < 1u)
    {
        _340 = row < 66u;
    }
    else
    {
        _340 = false;
    }
    if (_340)
    {
        _343 = column < 35u;
    }
    else
    {
        _343 = false;
    }
    if (_343)
    {
        store_at(store_address(layer, batch, row, column), value.x, buffer3);
        if ((column + 1u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 1u), 34u)), value.y, buffer3);
        }
        if ((column + 2u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 2u), 34u)), value.z, buffer3);
        }
        if ((column + 3u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 3u), 34u)), value.w, buffer3);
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
void run(uint group, uint thread0, uint layer, uint layers, const device _23& buffer0, const device _26& buffer1, threadgroup float4 (&tiles)[288], const device _31& buffer2, device _34& buffer3)
{
    float4 next_right0 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_right64 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_left64 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _453 = naga_mod(group, 2u);
    uint _454 = _453 * 32u;
    uint _456 = naga_mod(naga_div(group, 2u), 3u);
    uint _457 = _456 * 32u;
    uint _458 = naga_mod(thread0, 8u);
    uint _460 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _461 = naga_div(thread0, 64u);
    uint _462 = thread0 + 0u;
    uint2 _466 = left_row(0u, min((_457 + naga_div(_462, 4u)), 65u));
    uint _467 = thread0 + 64u;
    uint2 _471 = left_row(0u, min((_457 + naga_div(_467, 4u)), 65u));
    uint _472 = thread0 + 0u;
    uint _473 = thread0 + 64u;
    next_left0 = load_left(_466, 0u + (naga_mod(_462, 4u) * 4u), buffer0);
    next_left64 = load_left(_471, 0u + (naga_mod(_467, 4u) * 4u), buffer0);
    next_right0 = load_right(0u, 0u + naga_div(_472, 8u), _454 + (naga_mod(_472, 8u) * 4u), buffer1);
    next_right64 = load_right(0u, 0u + naga_div(_473, 8u), _454 + (naga_mod(_473, 8u) * 4u), buffer1);
    uint k = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < 37u))
        {
            break;
        }
        tiles[min((_462 + naga_div(_462, 4u)), 287u)] = left_unpack(next_left0);
        tiles[min((_467 + naga_div(_467, 4u)), 287u)] = left_unpack(next_left64);
        tiles[min((160u + _472), 287u)] = right_unpack(next_right0);
        tiles[min((160u + _473), 287u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 37u)
        {
            next_left0 = load_left(_466, (k + 16u) + (naga_mod(_462, 4u) * 4u), buffer0);
            next_left64 = load_left(_471, (k + 16u) + (naga_mod(_467, 4u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 16u) + naga_div(_472, 8u), _454 + (naga_mod(_472, 8u) * 4u), buffer1);
            next_right64 = load_right(0u, (k + 16u) + naga_div(_473, 8u), _454 + (naga_mod(_473, 8u) * 4u), buffer1);
        }
        uint _588 = (_460 * 5u) + (_461 * 4u);
        uint _591 = (160u + (_461 * 128u)) + _458;
        uint _595 = min((_591 + 0u), 287u);
        uint _599 = min((_591 + 8u), 287u);
        uint _603 = min((_591 + 16u), 287u);
        uint _607 = min((_591 + 24u), 287u);
        uint _611 = min((_588 + 0u), 287u);
        uint _615 = min((_588 + 40u), 287u);
        uint _619 = min((_588 + 80u), 287u);
        uint _623 = min((_588 + 120u), 287u);
        sum0_0 = fma(float4(tiles[_611].x), tiles[_595], sum0_0);
        sum0_0 = fma(float4(tiles[_611].y), tiles[_599], sum0_0);
        sum0_0 = fma(float4(tiles[_611].z), tiles[_603], sum0_0);
        sum0_0 = fma(float4(tiles[_611].w), tiles[_607], sum0_0);
        sum1_0 = fma(float4(tiles[_615].x), tiles[_595], sum1_0);
        sum1_0 = fma(float4(tiles[_615].y), tiles[_599], sum1_0);
        sum1_0 = fma(float4(tiles[_615].z), tiles[_603], sum1_0);
        sum1_0 = fma(float4(tiles[_615].w), tiles[_607], sum1_0);
        sum2_0 = fma(float4(tiles[_619].x), tiles[_595], sum2_0);
        sum2_0 = fma(float4(tiles[_619].y), tiles[_599], sum2_0);
        sum2_0 = fma(float4(tiles[_619].z), tiles[_603], sum2_0);
        sum2_0 = fma(float4(tiles[_619].w), tiles[_607], sum2_0);
        sum3_0 = fma(float4(tiles[_623].x), tiles[_595], sum3_0);
        sum3_0 = fma(float4(tiles[_623].y), tiles[_599], sum3_0);
        sum3_0 = fma(float4(tiles[_623].z), tiles[_603], sum3_0);
        sum3_0 = fma(float4(tiles[_623].w), tiles[_607], sum3_0);
        uint _693 = min((_591 + 32u), 287u);
        uint _697 = min((_591 + 40u), 287u);
        uint _701 = min((_591 + 48u), 287u);
        uint _705 = min((_591 + 56u), 287u);
        uint _709 = min((_588 + 1u), 287u);
        uint _713 = min((_588 + 41u), 287u);
        uint _717 = min((_588 + 81u), 287u);
        uint _721 = min((_588 + 121u), 287u);
        sum0_0 = fma(float4(tiles[_709].x), tiles[_693], sum0_0);
        sum0_0 = fma(float4(tiles[_709].y), tiles[_697], sum0_0);
        sum0_0 = fma(float4(tiles[_709].z), tiles[_701], sum0_0);
        sum0_0 = fma(float4(tiles[_709].w), tiles[_705], sum0_0);
        sum1_0 = fma(float4(tiles[_713].x), tiles[_693], sum1_0);
        sum1_0 = fma(float4(tiles[_713].y), tiles[_697], sum1_0);
        sum1_0 = fma(float4(tiles[_713].z), tiles[_701], sum1_0);
        sum1_0 = fma(float4(tiles[_713].w), tiles[_705], sum1_0);
        sum2_0 = fma(float4(tiles[_717].x), tiles[_693], sum2_0);
        sum2_0 = fma(float4(tiles[_717].y), tiles[_697], sum2_0);
        sum2_0 = fma(float4(tiles[_717].z), tiles[_701], sum2_0);
        sum2_0 = fma(float4(tiles[_717].w), tiles[_705], sum2_0);
        sum3_0 = fma(float4(tiles[_721].x), tiles[_693], sum3_0);
        sum3_0 = fma(float4(tiles[_721].y), tiles[_697], sum3_0);
        sum3_0 = fma(float4(tiles[_721].z), tiles[_701], sum3_0);
        sum3_0 = fma(float4(tiles[_721].w), tiles[_705], sum3_0);
        uint _791 = min((_591 + 64u), 287u);
        uint _795 = min((_591 + 72u), 287u);
        uint _799 = min((_591 + 80u), 287u);
        uint _803 = min((_591 + 88u), 287u);
        uint _807 = min((_588 + 2u), 287u);
        uint _811 = min((_588 + 42u), 287u);
        uint _815 = min((_588 + 82u), 287u);
        uint _819 = min((_588 + 122u), 287u);
        sum0_0 = fma(float4(tiles[_807].x), tiles[_791], sum0_0);
        sum0_0 = fma(float4(tiles[_807].y), tiles[_795], sum0_0);
        sum0_0 = fma(float4(tiles[_807].z), tiles[_799], sum0_0);
        sum0_0 = fma(float4(tiles[_807].w), tiles[_803], sum0_0);
        sum1_0 = fma(float4(tiles[_811].x), tiles[_791], sum1_0);
        sum1_0 = fma(float4(tiles[_811].y), tiles[_795], sum1_0);
        sum1_0 = fma(float4(tiles[_811].z), tiles[_799], sum1_0);
        sum1_0 = fma(float4(tiles[_811].w), tiles[_803], sum1_0);
        sum2_0 = fma(float4(tiles[_815].x), tiles[_791], sum2_0);
        sum2_0 = fma(float4(tiles[_815].y), tiles[_795], sum2_0);
        sum2_0 = fma(float4(tiles[_815].z), tiles[_799], sum2_0);
        sum2_0 = fma(float4(tiles[_815].w), tiles[_803], sum2_0);
        sum3_0 = fma(float4(tiles[_819].x), tiles[_791], sum3_0);
        sum3_0 = fma(float4(tiles[_819].y), tiles[_795], sum3_0);
        sum3_0 = fma(float4(tiles[_819].z), tiles[_799], sum3_0);
        sum3_0 = fma(float4(tiles[_819].w), tiles[_803], sum3_0);
        uint _889 = min((_591 + 96u), 287u);
        uint _893 = min((_591 + 104u), 287u);
        uint _897 = min((_591 + 112u), 287u);
        uint _901 = min((_591 + 120u), 287u);
        uint _905 = min((_588 + 3u), 287u);
        uint _909 = min((_588 + 43u), 287u);
        uint _913 = min((_588 + 83u), 287u);
        uint _917 = min((_588 + 123u), 287u);
        sum0_0 = fma(float4(tiles[_905].x), tiles[_889], sum0_0);
        sum0_0 = fma(float4(tiles[_905].y), tiles[_893], sum0_0);
        sum0_0 = fma(float4(tiles[_905].z), tiles[_897], sum0_0);
        sum0_0 = fma(float4(tiles[_905].w), tiles[_901], sum0_0);
        sum1_0 = fma(float4(tiles[_909].x), tiles[_889], sum1_0);
        sum1_0 = fma(float4(tiles[_909].y), tiles[_893], sum1_0);
        sum1_0 = fma(float4(tiles[_909].z), tiles[_897], sum1_0);
        sum1_0 = fma(float4(tiles[_909].w), tiles[_901], sum1_0);
        sum2_0 = fma(float4(tiles[_913].x), tiles[_889], sum2_0);
        sum2_0 = fma(float4(tiles[_913].y), tiles[_893], sum2_0);
        sum2_0 = fma(float4(tiles[_913].z), tiles[_897], sum2_0);
        sum2_0 = fma(float4(tiles[_913].w), tiles[_901], sum2_0);
        sum3_0 = fma(float4(tiles[_917].x), tiles[_889], sum3_0);
        sum3_0 = fma(float4(tiles[_917].y), tiles[_893], sum3_0);
        sum3_0 = fma(float4(tiles[_917].z), tiles[_897], sum3_0);
        sum3_0 = fma(float4(tiles[_917].w), tiles[_901], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _987 = (_457 + _460) + 0u;
    uint _990 = _454 + (4u * (_458 + 0u));
    uint _992 = (_457 + _460) + 8u;
    uint _995 = _454 + (4u * (_458 + 0u));
    uint _997 = (_457 + _460) + 16u;
    uint _1000 = _454 + (4u * (_458 + 0u));
    uint _1002 = (_457 + _460) + 24u;
    uint _1005 = _454 + (4u * (_458 + 0u));
    float4 _1007 = finish(layer, 0u, _987, _990, sum0_0, buffer2);
    float4 _1009 = finish(layer, 0u, _992, _995, sum1_0, buffer2);
    float4 _1011 = finish(layer, 0u, _997, _1000, sum2_0, buffer2);
    float4 _1013 = finish(layer, 0u, _1002, _1005, sum3_0, buffer2);
    store(layer, 0u, _987, _990, _1007, buffer3);
    store(layer, 0u, _992, _995, _1009, buffer3);
    store(layer, 0u, _997, _1000, _1011, buffer3);
    store(layer, 0u, _1002, _1005, _1013, buffer3);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], const device _31& buffer2 [[buffer(2)]], device _34& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[288];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2, buffer3);
}
