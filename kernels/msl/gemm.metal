// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: d36e1eeabbd31a82b713bab471f3e994024b77cefdff0dc8beec4f92877919d0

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
    float4 _287 = finish_operand0(min(any_layer, 0u), min(any_batch, 0u), min(any_row, 65u), min(any_column, 32u), buffer2);
    return float4(finish_lane(carried0.x, _287.x), finish_lane(carried0.y, _287.y), finish_lane(carried0.z, _287.z), finish_lane(carried0.w, _287.w));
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
    bool _332 = false;
    bool _335 = false;
    if (batch < 1u)
    {
        _332 = row < 66u;
    }
    else
    {
        _332 = false;
    }
    if (_332)
    {
        _335 = column < 35u;
    }
    else
    {
        _335 = false;
    }
    if (_335)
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
    uint _445 = naga_mod(group, 2u);
    uint _446 = _445 * 32u;
    uint _448 = naga_mod(naga_div(group, 2u), 3u);
    uint _449 = _448 * 32u;
    uint _450 = naga_mod(thread0, 8u);
    uint _452 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _453 = naga_div(thread0, 64u);
    uint _454 = thread0 + 0u;
    uint2 _458 = left_row(0u, min((_449 + naga_div(_454, 4u)), 65u));
    uint _459 = thread0 + 64u;
    uint2 _463 = left_row(0u, min((_449 + naga_div(_459, 4u)), 65u));
    uint _464 = thread0 + 0u;
    uint _465 = thread0 + 64u;
    next_left0 = load_left(_458, 0u + (naga_mod(_454, 4u) * 4u), buffer0);
    next_left64 = load_left(_463, 0u + (naga_mod(_459, 4u) * 4u), buffer0);
    next_right0 = load_right(0u, 0u + naga_div(_464, 8u), _446 + (naga_mod(_464, 8u) * 4u), buffer1);
    next_right64 = load_right(0u, 0u + naga_div(_465, 8u), _446 + (naga_mod(_465, 8u) * 4u), buffer1);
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
        tiles[min((_454 + naga_div(_454, 4u)), 287u)] = left_unpack(next_left0);
        tiles[min((_459 + naga_div(_459, 4u)), 287u)] = left_unpack(next_left64);
        tiles[min((160u + _464), 287u)] = right_unpack(next_right0);
        tiles[min((160u + _465), 287u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 37u)
        {
            next_left0 = load_left(_458, (k + 16u) + (naga_mod(_454, 4u) * 4u), buffer0);
            next_left64 = load_left(_463, (k + 16u) + (naga_mod(_459, 4u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 16u) + naga_div(_464, 8u), _446 + (naga_mod(_464, 8u) * 4u), buffer1);
            next_right64 = load_right(0u, (k + 16u) + naga_div(_465, 8u), _446 + (naga_mod(_465, 8u) * 4u), buffer1);
        }
        uint _580 = (_452 * 5u) + (_453 * 4u);
        uint _583 = (160u + (_453 * 128u)) + _450;
        uint _587 = min((_583 + 0u), 287u);
        uint _591 = min((_583 + 8u), 287u);
        uint _595 = min((_583 + 16u), 287u);
        uint _599 = min((_583 + 24u), 287u);
        uint _603 = min((_580 + 0u), 287u);
        uint _607 = min((_580 + 40u), 287u);
        uint _611 = min((_580 + 80u), 287u);
        uint _615 = min((_580 + 120u), 287u);
        sum0_0 = fma(float4(tiles[_603].x), tiles[_587], sum0_0);
        sum0_0 = fma(float4(tiles[_603].y), tiles[_591], sum0_0);
        sum0_0 = fma(float4(tiles[_603].z), tiles[_595], sum0_0);
        sum0_0 = fma(float4(tiles[_603].w), tiles[_599], sum0_0);
        sum1_0 = fma(float4(tiles[_607].x), tiles[_587], sum1_0);
        sum1_0 = fma(float4(tiles[_607].y), tiles[_591], sum1_0);
        sum1_0 = fma(float4(tiles[_607].z), tiles[_595], sum1_0);
        sum1_0 = fma(float4(tiles[_607].w), tiles[_599], sum1_0);
        sum2_0 = fma(float4(tiles[_611].x), tiles[_587], sum2_0);
        sum2_0 = fma(float4(tiles[_611].y), tiles[_591], sum2_0);
        sum2_0 = fma(float4(tiles[_611].z), tiles[_595], sum2_0);
        sum2_0 = fma(float4(tiles[_611].w), tiles[_599], sum2_0);
        sum3_0 = fma(float4(tiles[_615].x), tiles[_587], sum3_0);
        sum3_0 = fma(float4(tiles[_615].y), tiles[_591], sum3_0);
        sum3_0 = fma(float4(tiles[_615].z), tiles[_595], sum3_0);
        sum3_0 = fma(float4(tiles[_615].w), tiles[_599], sum3_0);
        uint _685 = min((_583 + 32u), 287u);
        uint _689 = min((_583 + 40u), 287u);
        uint _693 = min((_583 + 48u), 287u);
        uint _697 = min((_583 + 56u), 287u);
        uint _701 = min((_580 + 1u), 287u);
        uint _705 = min((_580 + 41u), 287u);
        uint _709 = min((_580 + 81u), 287u);
        uint _713 = min((_580 + 121u), 287u);
        sum0_0 = fma(float4(tiles[_701].x), tiles[_685], sum0_0);
        sum0_0 = fma(float4(tiles[_701].y), tiles[_689], sum0_0);
        sum0_0 = fma(float4(tiles[_701].z), tiles[_693], sum0_0);
        sum0_0 = fma(float4(tiles[_701].w), tiles[_697], sum0_0);
        sum1_0 = fma(float4(tiles[_705].x), tiles[_685], sum1_0);
        sum1_0 = fma(float4(tiles[_705].y), tiles[_689], sum1_0);
        sum1_0 = fma(float4(tiles[_705].z), tiles[_693], sum1_0);
        sum1_0 = fma(float4(tiles[_705].w), tiles[_697], sum1_0);
        sum2_0 = fma(float4(tiles[_709].x), tiles[_685], sum2_0);
        sum2_0 = fma(float4(tiles[_709].y), tiles[_689], sum2_0);
        sum2_0 = fma(float4(tiles[_709].z), tiles[_693], sum2_0);
        sum2_0 = fma(float4(tiles[_709].w), tiles[_697], sum2_0);
        sum3_0 = fma(float4(tiles[_713].x), tiles[_685], sum3_0);
        sum3_0 = fma(float4(tiles[_713].y), tiles[_689], sum3_0);
        sum3_0 = fma(float4(tiles[_713].z), tiles[_693], sum3_0);
        sum3_0 = fma(float4(tiles[_713].w), tiles[_697], sum3_0);
        uint _783 = min((_583 + 64u), 287u);
        uint _787 = min((_583 + 72u), 287u);
        uint _791 = min((_583 + 80u), 287u);
        uint _795 = min((_583 + 88u), 287u);
        uint _799 = min((_580 + 2u), 287u);
        uint _803 = min((_580 + 42u), 287u);
        uint _807 = min((_580 + 82u), 287u);
        uint _811 = min((_580 + 122u), 287u);
        sum0_0 = fma(float4(tiles[_799].x), tiles[_783], sum0_0);
        sum0_0 = fma(float4(tiles[_799].y), tiles[_787], sum0_0);
        sum0_0 = fma(float4(tiles[_799].z), tiles[_791], sum0_0);
        sum0_0 = fma(float4(tiles[_799].w), tiles[_795], sum0_0);
        sum1_0 = fma(float4(tiles[_803].x), tiles[_783], sum1_0);
        sum1_0 = fma(float4(tiles[_803].y), tiles[_787], sum1_0);
        sum1_0 = fma(float4(tiles[_803].z), tiles[_791], sum1_0);
        sum1_0 = fma(float4(tiles[_803].w), tiles[_795], sum1_0);
        sum2_0 = fma(float4(tiles[_807].x), tiles[_783], sum2_0);
        sum2_0 = fma(float4(tiles[_807].y), tiles[_787], sum2_0);
        sum2_0 = fma(float4(tiles[_807].z), tiles[_791], sum2_0);
        sum2_0 = fma(float4(tiles[_807].w), tiles[_795], sum2_0);
        sum3_0 = fma(float4(tiles[_811].x), tiles[_783], sum3_0);
        sum3_0 = fma(float4(tiles[_811].y), tiles[_787], sum3_0);
        sum3_0 = fma(float4(tiles[_811].z), tiles[_791], sum3_0);
        sum3_0 = fma(float4(tiles[_811].w), tiles[_795], sum3_0);
        uint _881 = min((_583 + 96u), 287u);
        uint _885 = min((_583 + 104u), 287u);
        uint _889 = min((_583 + 112u), 287u);
        uint _893 = min((_583 + 120u), 287u);
        uint _897 = min((_580 + 3u), 287u);
        uint _901 = min((_580 + 43u), 287u);
        uint _905 = min((_580 + 83u), 287u);
        uint _909 = min((_580 + 123u), 287u);
        sum0_0 = fma(float4(tiles[_897].x), tiles[_881], sum0_0);
        sum0_0 = fma(float4(tiles[_897].y), tiles[_885], sum0_0);
        sum0_0 = fma(float4(tiles[_897].z), tiles[_889], sum0_0);
        sum0_0 = fma(float4(tiles[_897].w), tiles[_893], sum0_0);
        sum1_0 = fma(float4(tiles[_901].x), tiles[_881], sum1_0);
        sum1_0 = fma(float4(tiles[_901].y), tiles[_885], sum1_0);
        sum1_0 = fma(float4(tiles[_901].z), tiles[_889], sum1_0);
        sum1_0 = fma(float4(tiles[_901].w), tiles[_893], sum1_0);
        sum2_0 = fma(float4(tiles[_905].x), tiles[_881], sum2_0);
        sum2_0 = fma(float4(tiles[_905].y), tiles[_885], sum2_0);
        sum2_0 = fma(float4(tiles[_905].z), tiles[_889], sum2_0);
        sum2_0 = fma(float4(tiles[_905].w), tiles[_893], sum2_0);
        sum3_0 = fma(float4(tiles[_909].x), tiles[_881], sum3_0);
        sum3_0 = fma(float4(tiles[_909].y), tiles[_885], sum3_0);
        sum3_0 = fma(float4(tiles[_909].z), tiles[_889], sum3_0);
        sum3_0 = fma(float4(tiles[_909].w), tiles[_893], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _979 = (_449 + _452) + 0u;
    uint _982 = _446 + (4u * (_450 + 0u));
    uint _984 = (_449 + _452) + 8u;
    uint _987 = _446 + (4u * (_450 + 0u));
    uint _989 = (_449 + _452) + 16u;
    uint _992 = _446 + (4u * (_450 + 0u));
    uint _994 = (_449 + _452) + 24u;
    uint _997 = _446 + (4u * (_450 + 0u));
    float4 _999 = finish(layer, 0u, _979, _982, sum0_0, buffer2);
    float4 _1001 = finish(layer, 0u, _984, _987, sum1_0, buffer2);
    float4 _1003 = finish(layer, 0u, _989, _992, sum2_0, buffer2);
    float4 _1005 = finish(layer, 0u, _994, _997, sum3_0, buffer2);
    store(layer, 0u, _979, _982, _999, buffer3);
    store(layer, 0u, _984, _987, _1001, buffer3);
    store(layer, 0u, _989, _992, _1003, buffer3);
    store(layer, 0u, _994, _997, _1005, buffer3);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], const device _31& buffer2 [[buffer(2)]], device _34& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[288];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2, buffer3);
}
