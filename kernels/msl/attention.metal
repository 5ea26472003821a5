// Generated from kernels/wgsl/attention.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 16
// WGSL digest: e86560af6673fbf93db8be49842db8aa3a2c66d86dd9c4e7015e37af74e6c32a

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _34
{
    float _m0[1];
};

struct _37
{
    float4 _m0[1];
};

struct _40
{
    float _m0[1];
};

struct _43
{
    float _m0[1];
};

struct _46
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
uint keys_address(uint batch, uint d, uint key)
{
    return ((0u + (batch * 210u)) + (d * 35u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float keys_lane(uint batch, uint d, uint key, const device _34& buffer1)
{
    return buffer1._m0[keys_address(batch, d, key)];
}

static inline __attribute__((always_inline))
float4 keys_fetch(uint batch, uint d, uint key, const device _34& buffer1)
{
    return float4(keys_lane(batch, d, key, buffer1), keys_lane(batch, min((d + 1u), 5u), key, buffer1), keys_lane(batch, min((d + 2u), 5u), key, buffer1), keys_lane(batch, min((d + 3u), 5u), key, buffer1));
}

static inline __attribute__((always_inline))
float4 load_key(uint batch, uint first_key, uint slot, const device _34& buffer1)
{
    return keys_fetch(batch, naga_mod(slot, 2u) * 4u, min((first_key + naga_div(slot, 2u)), 34u), buffer1);
}

static inline __attribute__((always_inline))
uint queries_address(uint batch, uint row, uint d)
{
    return ((0u + (batch * 30u)) + (row * 6u)) + (d * 1u);
}

static inline __attribute__((always_inline))
float queries_lane(uint batch, uint row, uint d, const device _40& buffer0)
{
    return buffer0._m0[queries_address(batch, row, d)];
}

static inline __attribute__((always_inline))
float4 queries_fetch(uint batch, uint row, uint d, const device _40& buffer0)
{
    return float4(queries_lane(batch, row, d, buffer0), queries_lane(batch, row, min((d + 1u), 5u), buffer0), queries_lane(batch, row, min((d + 2u), 5u), buffer0), queries_lane(batch, row, min((d + 3u), 5u), buffer0));
}

static inline __attribute__((always_inline))
float4 queries(uint batch, uint row, uint d, const device _40& buffer0)
{
    return queries_fetch(batch, row, d, buffer0);
}

static inline __attribute__((always_inline))
float4 within_depth(float4 value, uint d)
{
    return select(float4(0.0), value, (uint4(d) + uint4(0u, 1u, 2u, 3u)) < uint4(6u));
}

static inline __attribute__((always_inline))
float4 keys_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
uint values_address(uint batch, uint key, uint d)
{
    return ((0u + (batch * 70u)) + (key * 2u)) + (naga_div(d, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 values_fetch(uint batch, uint key, uint d, const device _37& buffer2)
{
    return buffer2._m0[values_address(batch, key, d)];
}

static inline __attribute__((always_inline))
float4 load_value(uint batch, uint first_key, uint slot, const device _37& buffer2)
{
    float4 value = float4(0.0);
    uint _181 = first_key + naga_div(slot, 2u);
    if (_181 < 35u)
    {
        value = values_fetch(batch, _181, naga_mod(slot, 2u) * 4u, buffer2);
    }
    return value;
}

static inline __attribute__((always_inline))
float add_dot(float total, float4 a, float4 b)
{
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, total))));
}

static inline __attribute__((always_inline))
uint score_operand0_address(uint batch, uint row, uint key)
{
    return (0u + (row * 35u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float score_operand0_lane(uint batch, uint row, uint key, const device _43& buffer3)
{
    return buffer3._m0[score_operand0_address(batch, row, key)];
}

static inline __attribute__((always_inline))
float4 score_operand0_fetch(uint batch, uint row, uint key, const device _43& buffer3)
{
    return float4(score_operand0_lane(batch, row, key, buffer3), score_operand0_lane(batch, row, min((key + 1u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 2u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 3u), 34u), buffer3));
}

static inline __attribute__((always_inline))
float4 score_operand0(uint batch, uint row, uint key, const device _43& buffer3)
{
    return score_operand0_fetch(batch, row, key, buffer3);
}

static inline __attribute__((always_inline))
float score_lane(float carried0, float score_operand0_value)
{
    return carried0 + score_operand0_value;
}

static inline __attribute__((always_inline))
float4 score(uint any_batch, uint any_row, uint any_key, float4 carried0, const device _43& buffer3)
{
    float4 _328 = score_operand0(min(any_batch, 1u), min(any_row, 4u), min(any_key, 32u), buffer3);
    return float4(score_lane(carried0.x, _328.x), score_lane(carried0.y, _328.y), score_lane(carried0.z, _328.z), score_lane(carried0.w, _328.w));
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
float exponential(float x)
{
    return keep_nan(x, exp(x));
}

static inline __attribute__((always_inline))
float4 values_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
float not_a_number()
{
    return float_from_bits(2143289344u);
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_batch, uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint batch, uint row, uint column)
{
    return ((0u + (batch * 10u)) + (row * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _46& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint batch, uint row, uint column, float4 value, device _46& buffer4)
{
    bool _420 = false;
    bool _423 = false;
    if (batch < 2u)
    {
        _420 = row < 5u;
    }
    else
    {
        _420 = false;
    }
    if (_420)
    {
        _423 = column < 8u;
    }
    else
    {
        _423 = false;
    }
    if (_423)
    {
        store_at(store_address(batch, row, column), value, buffer4);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float4 (&query_tile)[12], threadgroup float4 (&key_tile)[48], threadgroup float4 (&weights)[20], threadgroup float (&exchange)[16], const device _34& buffer1, const device _37& buffer2, const device _40& buffer0, const device _43& buffer3, device _46& buffer4)
{
    float4 scores0 = float4(0.0);
    float mass0 = 0.0;
    float4 next_key0 = float4(0.0);
    bool _504 = false;
    float4 sum0_0 = float4(0.0);
    float4 next_key16 = float4(0.0);
    uint first_key = 0u;
    float peak0 = -3.4028234663852885981170418348452e+38;
    uint2 loop_bound = uint2(4294967295u);
    uint _507 = naga_div(group, 2u);
    uint _508 = naga_mod(group, 2u);
    uint _509 = _508 * 4u;
    uint _510 = naga_mod(thread0, 4u);
    next_key0 = load_key(_507, 0u, thread0 + 0u, buffer1);
    next_key16 = load_key(_507, 0u, thread0 + 16u, buffer1);
    if ((thread0 + 0u) < 8u)
    {
        uint _520 = naga_div(thread0 + 0u, 2u);
        uint _523 = naga_mod(thread0 + 0u, 2u) * 4u;
        query_tile[min(((_520 * 3u) + naga_div(_523, 4u)), 11u)] = within_depth(queries(_507, min((_509 + _520), 4u), _523, buffer0), _523);
    }
    uint _535 = naga_div(thread0, 4u);
    uint _536 = _535 + 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(first_key < 35u))
        {
            break;
        }
        if ((thread0 + 0u) < 32u)
        {
            uint _568 = naga_div(thread0 + 0u, 2u);
            uint _570 = naga_mod(thread0 + 0u, 2u);
            key_tile[min(((((naga_mod(_568, 4u) * 4u) + naga_div(_568, 4u)) * 3u) + _570), 47u)] = within_depth(keys_unpack(next_key0), 4u * _570);
        }
        if ((thread0 + 16u) < 32u)
        {
            uint _589 = naga_div(thread0 + 16u, 2u);
            uint _591 = naga_mod(thread0 + 16u, 2u);
            key_tile[min(((((naga_mod(_589, 4u) * 4u) + naga_div(_589, 4u)) * 3u) + _591), 47u)] = within_depth(keys_unpack(next_key16), 4u * _591);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        float4 _607 = load_value(_507, first_key, thread0 + 0u, buffer2);
        float4 _610 = load_value(_507, first_key, thread0 + 16u, buffer2);
        scores0 = float4(0.0);
        uint _635 = min(((_536 * 3u) + 0u), 11u);
        scores0 = float4(add_dot(scores0.x, query_tile[_635], key_tile[min(((_510 * 3u) + 0u), 47u)]), add_dot(scores0.y, query_tile[_635], key_tile[min(((_510 * 3u) + 12u), 47u)]), add_dot(scores0.z, query_tile[_635], key_tile[min(((_510 * 3u) + 24u), 47u)]), add_dot(scores0.w, query_tile[_635], key_tile[min(((_510 * 3u) + 36u), 47u)]));
        uint _675 = min(((_536 * 3u) + 1u), 11u);
        scores0 = float4(add_dot(scores0.x, query_tile[_675], key_tile[min(((_510 * 3u) + 1u), 47u)]), add_dot(scores0.y, query_tile[_675], key_tile[min(((_510 * 3u) + 13u), 47u)]), add_dot(scores0.z, query_tile[_675], key_tile[min(((_510 * 3u) + 25u), 47u)]), add_dot(scores0.w, query_tile[_675], key_tile[min(((_510 * 3u) + 37u), 47u)]));
        uint _691 = first_key;
        uint _693 = _691 + (4u * _510);
        bool4 _696 = (uint4(_693) + uint4(0u, 1u, 2u, 3u)) < uint4(35u);
        scores0 = select(float4(-3.4028234663852885981170418348452e+38), score(_507, _509 + _536, _693, scores0, buffer3), _696);
        exchange[min(((_536 * 4u) + _510), 15u)] = fast::max(fast::max(scores0.x, scores0.y), fast::max(scores0.z, scores0.w));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        float _719 = peak0;
        peak0 = fast::max(peak0, exchange[min(((_536 * 4u) + 0u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_536 * 4u) + 1u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_536 * 4u) + 2u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_536 * 4u) + 3u), 15u)]);
        float _750 = exp(_719 - peak0);
        float4 _754 = scores0 - float4(peak0);
        float4 _764 = select(float4(0.0), float4(exponential(_754.x), exponential(_754.y), exponential(_754.z), exponential(_754.w)), _696);
        weights[min(((_536 * 5u) + _510), 19u)] = _764;
        mass0 = ((((mass0 * _750) + _764.x) + _764.y) + _764.z) + _764.w;
        sum0_0 *= _750;
        if ((thread0 + 0u) < 32u)
        {
            key_tile[min(((naga_div(thread0 + 0u, 2u) * 3u) + naga_mod(thread0 + 0u, 2u)), 47u)] = values_unpack(_607);
        }
        if ((thread0 + 16u) < 32u)
        {
            key_tile[min(((naga_div(thread0 + 16u, 2u) * 3u) + naga_mod(thread0 + 16u, 2u)), 47u)] = values_unpack(_610);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((first_key + 16u) < 35u)
        {
            next_key0 = load_key(_507, first_key + 16u, thread0 + 0u, buffer1);
            next_key16 = load_key(_507, first_key + 16u, thread0 + 16u, buffer1);
        }
        uint _825 = min(((_536 * 5u) + 0u), 19u);
        sum0_0 = fma(float4(weights[_825].x), key_tile[min((0u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_825].y), key_tile[min((3u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_825].z), key_tile[min((6u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_825].w), key_tile[min((9u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        uint _872 = min(((_536 * 5u) + 1u), 19u);
        sum0_0 = fma(float4(weights[_872].x), key_tile[min((12u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_872].y), key_tile[min((15u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_872].z), key_tile[min((18u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_872].w), key_tile[min((21u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        uint _919 = min(((_536 * 5u) + 2u), 19u);
        sum0_0 = fma(float4(weights[_919].x), key_tile[min((24u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_919].y), key_tile[min((27u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_919].z), key_tile[min((30u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_919].w), key_tile[min((33u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        uint _966 = min(((_536 * 5u) + 3u), 19u);
        sum0_0 = fma(float4(weights[_966].x), key_tile[min((36u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_966].y), key_tile[min((39u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_966].z), key_tile[min((42u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_966].w), key_tile[min((45u + min((_510 + 0u), 1u)), 47u)], sum0_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        first_key += 16u;
        continue;
    }
    exchange[min(((_536 * 4u) + _510), 15u)] = mass0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1018 = _509 + _536;
    float _1042 = (((0.0 + exchange[min(((_536 * 4u) + 0u), 15u)]) + exchange[min(((_536 * 4u) + 1u), 15u)]) + exchange[min(((_536 * 4u) + 2u), 15u)]) + exchange[min(((_536 * 4u) + 3u), 15u)];
    if (!is_nan(_1042))
    {
        _504 = _1042 == 0.0;
    }
    else
    {
        _504 = true;
    }
    uint _1051 = 4u * (_510 + 0u);
    store(_507, _1018, _1051, finish(_507, _1018, _1051, select(sum0_0 / float4(_1042), float4(not_a_number()), bool4(_504))), buffer4);
}

kernel void main0(const device _40& buffer0 [[buffer(0)]], const device _34& buffer1 [[buffer(1)]], const device _37& buffer2 [[buffer(2)]], const device _43& buffer3 [[buffer(3)]], device _46& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 query_tile[12];
    threadgroup float4 key_tile[48];
    threadgroup float4 weights[20];
    threadgroup float exchange[16];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, query_tile, key_tile, weights, exchange, buffer1, buffer2, buffer0, buffer3, buffer4);
}
