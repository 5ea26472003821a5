// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 5f5d4e2adcbf7a2815fd968242e13ffccba5ce00103a0e705affc91fea72468d

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _19
{
    float _m0[1];
};

struct _22
{
    float4 _m0[1];
};

struct _27
{
    float _m0[1];
};

struct _30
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
float left_lane(uint batch, uint row, uint k, const device _19& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _19& buffer0)
{
    return float4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 36u), buffer0), left_lane(batch, row, min((k + 2u), 36u), buffer0), left_lane(batch, row, min((k + 3u), 36u), buffer0));
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _19& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _19& buffer0)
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
float4 right_fetch(uint batch, uint k, uint column, const device _22& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _22& buffer1)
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
float finish_operand0_lane(uint layer, uint batch, uint row, uint column, const device _27& buffer2)
{
    return buffer2._m0[finish_operand0_address(layer, batch, row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint layer, uint batch, uint row, uint column, const device _27& buffer2)
{
    return float4(finish_operand0_lane(layer, batch, row, column, buffer2), finish_operand0_lane(layer, batch, row, min((column + 1u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 2u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 3u), 34u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint layer, uint batch, uint row, uint column, const device _27& buffer2)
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
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0, const device _27& buffer2)
{
    float4 _284 = finish_operand0(min(any_layer, 0u), min(any_batch, 0u), min(any_row, 65u), min(any_column, 32u), buffer2);
    return float4(finish_lane(carried0.x, _284.x), finish_lane(carried0.y, _284.y), finish_lane(carried0.z, _284.z), finish_lane(carried0.w, _284.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return (0u + (row * 35u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _30& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _30& buffer3)
{
    bool _329 = false;
    bool _332 = false;
    if (batch < 1u)
    {
        _329 = row < 66u;
    }
    else
    {
        _329 = false;
    }
    if (_329)
    {
        _332 = column < 35u;
    }
    else
    {
        _332 = false;
    }
    if (_332)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _19& buffer0, const device _22& buffer1, threadgroup float4 (&tiles)[288], const device _27& buffer2, device _30& buffer3)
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
    uint _442 = naga_mod(group, 2u);
    uint _443 = _442 * 32u;
    uint _445 = naga_mod(naga_div(group, 2u), 3u);
    uint _446 = _445 * 32u;
    uint _447 = naga_mod(thread0, 8u);
    uint _449 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _450 = naga_div(thread0, 64u);
    uint _451 = thread0 + 0u;
    uint2 _455 = left_row(0u, min((_446 + naga_div(_451, 4u)), 65u));
    uint _456 = thread0 + 64u;
    uint2 _460 = left_row(0u, min((_446 + naga_div(_456, 4u)), 65u));
    uint _461 = thread0 + 0u;
    uint _462 = thread0 + 64u;
    next_left0 = load_left(_455, 0u + (naga_mod(_451, 4u) * 4u), buffer0);
    next_left64 = load_left(_460, 0u + (naga_mod(_456, 4u) * 4u), buffer0);
    next_right0 = load_right(0u, 0u + naga_div(_461, 8u), _443 + (naga_mod(_461, 8u) * 4u), buffer1);
    next_right64 = load_right(0u, 0u + naga_div(_462, 8u), _443 + (naga_mod(_462, 8u) * 4u), buffer1);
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
        tiles[min((_451 + naga_div(_451, 4u)), 287u)] = left_unpack(next_left0);
        tiles[min((_456 + naga_div(_456, 4u)), 287u)] = left_unpack(next_left64);
        tiles[min((160u + _461), 287u)] = right_unpack(next_right0);
        tiles[min((160u + _462), 287u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 37u)
        {
            next_left0 = load_left(_455, (k + 16u) + (naga_mod(_451, 4u) * 4u), buffer0);
            next_left64 = load_left(_460, (k + 16u) + (naga_mod(_456, 4u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 16u) + naga_div(_461, 8u), _443 + (naga_mod(_461, 8u) * 4u), buffer1);
            next_right64 = load_right(0u, (k + 16u) + naga_div(_462, 8u), _443 + (naga_mod(_462, 8u) * 4u), buffer1);
        }
        uint _577 = (_449 * 5u) + (_450 * 4u);
        uint _580 = (160u + (_450 * 128u)) + _447;
        uint _584 = min((_580 + 0u), 287u);
        uint _588 = min((_580 + 8u), 287u);
        uint _592 = min((_580 + 16u), 287u);
        uint _596 = min((_580 + 24u), 287u);
        uint _600 = min((_577 + 0u), 287u);
        uint _604 = min((_577 + 40u), 287u);
        uint _608 = min((_577 + 80u), 287u);
        uint _612 = min((_577 + 120u), 287u);
        sum0_0 = fma(float4(tiles[_600].x), tiles[_584], sum0_0);
        sum0_0 = fma(float4(tiles[_600].y), tiles[_588], sum0_0);
        sum0_0 = fma(float4(tiles[_600].z), tiles[_592], sum0_0);
        sum0_0 = fma(float4(tiles[_600].w), tiles[_596], sum0_0);
        sum1_0 = fma(float4(tiles[_604].x), tiles[_584], sum1_0);
        sum1_0 = fma(float4(tiles[_604].y), tiles[_588], sum1_0);
        sum1_0 = fma(float4(tiles[_604].z), tiles[_592], sum1_0);
        sum1_0 = fma(float4(tiles[_604].w), tiles[_596], sum1_0);
        sum2_0 = fma(float4(tiles[_608].x), tiles[_584], sum2_0);
        sum2_0 = fma(float4(tiles[_608].y), tiles[_588], sum2_0);
        sum2_0 = fma(float4(tiles[_608].z), tiles[_592], sum2_0);
        sum2_0 = fma(float4(tiles[_608].w), tiles[_596], sum2_0);
        sum3_0 = fma(float4(tiles[_612].x), tiles[_584], sum3_0);
        sum3_0 = fma(float4(tiles[_612].y), tiles[_588], sum3_0);
        sum3_0 = fma(float4(tiles[_612].z), tiles[_592], sum3_0);
        sum3_0 = fma(float4(tiles[_612].w), tiles[_596], sum3_0);
        uint _682 = min((_580 + 32u), 287u);
        uint _686 = min((_580 + 40u), 287u);
        uint _690 = min((_580 + 48u), 287u);
        uint _694 = min((_580 + 56u), 287u);
        uint _698 = min((_577 + 1u), 287u);
        uint _702 = min((_577 + 41u), 287u);
        uint _706 = min((_577 + 81u), 287u);
        uint _710 = min((_577 + 121u), 287u);
        sum0_0 = fma(float4(tiles[_698].x), tiles[_682], sum0_0);
        sum0_0 = fma(float4(tiles[_698].y), tiles[_686], sum0_0);
        sum0_0 = fma(float4(tiles[_698].z), tiles[_690], sum0_0);
        sum0_0 = fma(float4(tiles[_698].w), tiles[_694], sum0_0);
        sum1_0 = fma(float4(tiles[_702].x), tiles[_682], sum1_0);
        sum1_0 = fma(float4(tiles[_702].y), tiles[_686], sum1_0);
        sum1_0 = fma(float4(tiles[_702].z), tiles[_690], sum1_0);
        sum1_0 = fma(float4(tiles[_702].w), tiles[_694], sum1_0);
        sum2_0 = fma(float4(tiles[_706].x), tiles[_682], sum2_0);
        sum2_0 = fma(float4(tiles[_706].y), tiles[_686], sum2_0);
        sum2_0 = fma(float4(tiles[_706].z), tiles[_690], sum2_0);
        sum2_0 = fma(float4(tiles[_706].w), tiles[_694], sum2_0);
        sum3_0 = fma(float4(tiles[_710].x), tiles[_682], sum3_0);
        sum3_0 = fma(float4(tiles[_710].y), tiles[_686], sum3_0);
        sum3_0 = fma(float4(tiles[_710].z), tiles[_690], sum3_0);
        sum3_0 = fma(float4(tiles[_710].w), tiles[_694], sum3_0);
        uint _780 = min((_580 + 64u), 287u);
        uint _784 = min((_580 + 72u), 287u);
        uint _788 = min((_580 + 80u), 287u);
        uint _792 = min((_580 + 88u), 287u);
        uint _796 = min((_577 + 2u), 287u);
        uint _800 = min((_577 + 42u), 287u);
        uint _804 = min((_577 + 82u), 287u);
        uint _808 = min((_577 + 122u), 287u);
        sum0_0 = fma(float4(tiles[_796].x), tiles[_780], sum0_0);
        sum0_0 = fma(float4(tiles[_796].y), tiles[_784], sum0_0);
        sum0_0 = fma(float4(tiles[_796].z), tiles[_788], sum0_0);
        sum0_0 = fma(float4(tiles[_796].w), tiles[_792], sum0_0);
        sum1_0 = fma(float4(tiles[_800].x), tiles[_780], sum1_0);
        sum1_0 = fma(float4(tiles[_800].y), tiles[_784], sum1_0);
        sum1_0 = fma(float4(tiles[_800].z), tiles[_788], sum1_0);
        sum1_0 = fma(float4(tiles[_800].w), tiles[_792], sum1_0);
        sum2_0 = fma(float4(tiles[_804].x), tiles[_780], sum2_0);
        sum2_0 = fma(float4(tiles[_804].y), tiles[_784], sum2_0);
        sum2_0 = fma(float4(tiles[_804].z), tiles[_788], sum2_0);
        sum2_0 = fma(float4(tiles[_804].w), tiles[_792], sum2_0);
        sum3_0 = fma(float4(tiles[_808].x), tiles[_780], sum3_0);
        sum3_0 = fma(float4(tiles[_808].y), tiles[_784], sum3_0);
        sum3_0 = fma(float4(tiles[_808].z), tiles[_788], sum3_0);
        sum3_0 = fma(float4(tiles[_808].w), tiles[_792], sum3_0);
        uint _878 = min((_580 + 96u), 287u);
        uint _882 = min((_580 + 104u), 287u);
        uint _886 = min((_580 + 112u), 287u);
        uint _890 = min((_580 + 120u), 287u);
        uint _894 = min((_577 + 3u), 287u);
        uint _898 = min((_577 + 43u), 287u);
        uint _902 = min((_577 + 83u), 287u);
        uint _906 = min((_577 + 123u), 287u);
        sum0_0 = fma(float4(tiles[_894].x), tiles[_878], sum0_0);
        sum0_0 = fma(float4(tiles[_894].y), tiles[_882], sum0_0);
        sum0_0 = fma(float4(tiles[_894].z), tiles[_886], sum0_0);
        sum0_0 = fma(float4(tiles[_894].w), tiles[_890], sum0_0);
        sum1_0 = fma(float4(tiles[_898].x), tiles[_878], sum1_0);
        sum1_0 = fma(float4(tiles[_898].y), tiles[_882], sum1_0);
        sum1_0 = fma(float4(tiles[_898].z), tiles[_886], sum1_0);
        sum1_0 = fma(float4(tiles[_898].w), tiles[_890], sum1_0);
        sum2_0 = fma(float4(tiles[_902].x), tiles[_878], sum2_0);
        sum2_0 = fma(float4(tiles[_902].y), tiles[_882], sum2_0);
        sum2_0 = fma(float4(tiles[_902].z), tiles[_886], sum2_0);
        sum2_0 = fma(float4(tiles[_902].w), tiles[_890], sum2_0);
        sum3_0 = fma(float4(tiles[_906].x), tiles[_878], sum3_0);
        sum3_0 = fma(float4(tiles[_906].y), tiles[_882], sum3_0);
        sum3_0 = fma(float4(tiles[_906].z), tiles[_886], sum3_0);
        sum3_0 = fma(float4(tiles[_906].w), tiles[_890], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _976 = (_446 + _449) + 0u;
    uint _979 = _443 + (4u * (_447 + 0u));
    uint _981 = (_446 + _449) + 8u;
    uint _984 = _443 + (4u * (_447 + 0u));
    uint _986 = (_446 + _449) + 16u;
    uint _989 = _443 + (4u * (_447 + 0u));
    uint _991 = (_446 + _449) + 24u;
    uint _994 = _443 + (4u * (_447 + 0u));
    float4 _996 = finish(layer, 0u, _976, _979, sum0_0, buffer2);
    float4 _998 = finish(layer, 0u, _981, _984, sum1_0, buffer2);
    float4 _1000 = finish(layer, 0u, _986, _989, sum2_0, buffer2);
    float4 _1002 = finish(layer, 0u, _991, _994, sum3_0, buffer2);
    store(layer, 0u, _976, _979, _996, buffer3);
    store(layer, 0u, _981, _984, _998, buffer3);
    store(layer, 0u, _986, _989, _1000, buffer3);
    store(layer, 0u, _991, _994, _1002, buffer3);
}

kernel void main0(const device _19& buffer0 [[buffer(0)]], const device _22& buffer1 [[buffer(1)]], const device _27& buffer2 [[buffer(2)]], device _30& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[288];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2, buffer3);
}
