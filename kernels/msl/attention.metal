// Generated from kernels/wgsl/attention.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 16
// WGSL digest: c4ca80955beceaeb2b9513d549707090248a0c13e7e143d12d3a581ed8d20aad

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _38
{
    float _m0[1];
};

struct _41
{
    float4 _m0[1];
};

struct _44
{
    float _m0[1];
};

struct _47
{
    float _m0[1];
};

struct _50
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
float keys_lane(uint batch, uint d, uint key, const device _38& buffer1)
{
    return buffer1._m0[keys_address(batch, d, key)];
}

static inline __attribute__((always_inline))
float4 keys_fetch(uint batch, uint d, uint key, const device _38& buffer1)
{
    return float4(keys_lane(batch, d, key, buffer1), keys_lane(batch, min((d + 1u), 5u), key, buffer1), keys_lane(batch, min((d + 2u), 5u), key, buffer1), keys_lane(batch, min((d + 3u), 5u), key, buffer1));
}

static inline __attribute__((always_inline))
float4 load_key(uint batch, uint first_key, uint slot, const device _38& buffer1)
{
    return keys_fetch(batch, naga_mod(slot, 2u) * 4u, min((first_key + naga_div(slot, 2u)), 34u), buffer1);
}

static inline __attribute__((always_inline))
uint queries_address(uint batch, uint row, uint d)
{
    return ((0u + (batch * 30u)) + (row * 6u)) + (d * 1u);
}

static inline __attribute__((always_inline))
float queries_lane(uint batch, uint row, uint d, const device _44& buffer0)
{
    return buffer0._m0[queries_address(batch, row, d)];
}

static inline __attribute__((always_inline))
float4 queries_fetch(uint batch, uint row, uint d, const device _44& buffer0)
{
    return float4(queries_lane(batch, row, d, buffer0), queries_lane(batch, row, min((d + 1u), 5u), buffer0), queries_lane(batch, row, min((d + 2u), 5u), buffer0), queries_lane(batch, row, min((d + 3u), 5u), buffer0));
}

static inline __attribute__((always_inline))
float4 queries(uint batch, uint row, uint d, const device _44& buffer0)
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
float4 values_fetch(uint batch, uint key, uint d, const device _41& buffer2)
{
    return buffer2._m0[values_address(batch, key, d)];
}

static inline __attribute__((always_inline))
float4 load_value(uint batch, uint first_key, uint slot, const device _41& buffer2)
{
    float4 value = float4(0.0);
    uint _188 = first_key + naga_div(slot, 2u);
    if (_188 < 35u)
    {
        value = values_fetch(batch, _188, naga_mod(slot, 2u) * 4u, buffer2);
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
float score_operand0_lane(uint batch, uint row, uint key, const device _47& buffer3)
{
    return buffer3._m0[score_operand0_address(batch, row, key)];
}

static inline __attribute__((always_inline))
float4 score_operand0_fetch(uint batch, uint row, uint key, const device _47& buffer3)
{
    return float4(score_operand0_lane(batch, row, key, buffer3), score_operand0_lane(batch, row, min((key + 1u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 2u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 3u), 34u), buffer3));
}

static inline __attribute__((always_inline))
float4 score_operand0(uint batch, uint row, uint key, const device _47& buffer3)
{
    return score_operand0_fetch(batch, row, key, buffer3);
}

static inline __attribute__((always_inline))
float score_lane(float carried0, float score_operand0_value)
{
    return carried0 + score_operand0_value;
}

static inline __attribute__((always_inline))
float4 score(uint any_batch, uint any_row, uint any_key, float4 carried0, const device _47& buffer3)
{
    float4 _339 = score_operand0(min(any_batch, 1u), min(any_row, 4u), min(any_key, 32u), buffer3);
    return float4(score_lane(carried0.x, _339.x), score_lane(carried0.y, _339.y), score_lane(carried0.z, _339.z), score_lane(carried0.w, _339.w));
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
void store_at(uint at, float4 value, device _50& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint batch, uint row, uint column, float4 value, device _50& buffer4)
{
    bool _433 = false;
    bool _436 = false;
    if (batch < 2u)
    {
        _433 = row < 5u;
    }
    else
    {
        _433 = false;
    }
    if (_433)
    {
        _436 = column < 8u;
    }
    else
    {
        _436 = false;
    }
    if (_436)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float4 (&query_tile)[12], threadgroup float4 (&key_tile)[48], threadgroup float4 (&weights)[20], threadgroup float (&exchange)[16], const device _38& buffer1, const device _41& buffer2, const device _44& buffer0, const device _47& buffer3, device _50& buffer4)
{
    float4 scores0 = float4(0.0);
    float mass0 = 0.0;
    float4 next_key0 = float4(0.0);
    bool _517 = false;
    float4 sum0_0 = float4(0.0);
    float4 next_key16 = float4(0.0);
    uint first_key = 0u;
    float peak0 = -3.4028234663852885981170418348452e+38;
    uint2 loop_bound = uint2(4294967295u);
    uint _520 = naga_div(group, 2u);
    uint _521 = naga_mod(group, 2u);
    uint _522 = _521 * 4u;
    uint _523 = naga_mod(thread0, 4u);
    next_key0 = load_key(_520, 0u, thread0 + 0u, buffer1);
    next_key16 = load_key(_520, 0u, thread0 + 16u, buffer1);
    if ((thread0 + 0u) < 8u)
    {
        uint _533 = naga_div(thread0 + 0u, 2u);
        uint _536 = naga_mod(thread0 + 0u, 2u) * 4u;
        query_tile[min(((_533 * 3u) + naga_div(_536, 4u)), 11u)] = within_depth(queries(_520, min((_522 + _533), 4u), _536, buffer0), _536);
    }
    uint _548 = naga_div(thread0, 4u);
    uint _549 = _548 + 0u;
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
            uint _581 = naga_div(thread0 + 0u, 2u);
            uint _583 = naga_mod(thread0 + 0u, 2u);
            key_tile[min(((((naga_mod(_581, 4u) * 4u) + naga_div(_581, 4u)) * 3u) + _583), 47u)] = within_depth(keys_unpack(next_key0), 4u * _583);
        }
        if ((thread0 + 16u) < 32u)
        {
            uint _602 = naga_div(thread0 + 16u, 2u);
            uint _604 = naga_mod(thread0 + 16u, 2u);
            key_tile[min(((((naga_mod(_602, 4u) * 4u) + naga_div(_602, 4u)) * 3u) + _604), 47u)] = within_depth(keys_unpack(next_key16), 4u * _604);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        float4 _620 = load_value(_520, first_key, thread0 + 0u, buffer2);
        float4 _623 = load_value(_520, first_key, thread0 + 16u, buffer2);
        scores0 = float4(0.0);
        uint _648 = min(((_549 * 3u) + 0u), 11u);
        scores0 = float4(add_dot(scores0.x, query_tile[_648], key_tile[min(((_523 * 3u) + 0u), 47u)]), add_dot(scores0.y, query_tile[_648], key_tile[min(((_523 * 3u) + 12u), 47u)]), add_dot(scores0.z, query_tile[_648], key_tile[min(((_523 * 3u) + 24u), 47u)]), add_dot(scores0.w, query_tile[_648], key_tile[min(((_523 * 3u) + 36u), 47u)]));
        uint _688 = min(((_549 * 3u) + 1u), 11u);
        scores0 = float4(add_dot(scores0.x, query_tile[_688], key_tile[min(((_523 * 3u) + 1u), 47u)]), add_dot(scores0.y, query_tile[_688], key_tile[min(((_523 * 3u) + 13u), 47u)]), add_dot(scores0.z, query_tile[_688], key_tile[min(((_523 * 3u) + 25u), 47u)]), add_dot(scores0.w, query_tile[_688], key_tile[min(((_523 * 3u) + 37u), 47u)]));
        uint _704 = first_key;
        uint _706 = _704 + (4u * _523);
        bool4 _709 = (uint4(_706) + uint4(0u, 1u, 2u, 3u)) < uint4(35u);
        scores0 = select(float4(-3.4028234663852885981170418348452e+38), score(_520, _522 + _549, _706, scores0, buffer3), _709);
        exchange[min(((_549 * 4u) + _523), 15u)] = fast::max(fast::max(scores0.x, scores0.y), fast::max(scores0.z, scores0.w));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        float _732 = peak0;
        peak0 = fast::max(peak0, exchange[min(((_549 * 4u) + 0u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_549 * 4u) + 1u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_549 * 4u) + 2u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_549 * 4u) + 3u), 15u)]);
        float _763 = exp(_732 - peak0);
        float4 _767 = scores0 - float4(peak0);
        float4 _777 = select(float4(0.0), float4(exponential(_767.x), exponential(_767.y), exponential(_767.z), exponential(_767.w)), _709);
        weights[min(((_549 * 5u) + _523), 19u)] = _777;
        mass0 = ((((mass0 * _763) + _777.x) + _777.y) + _777.z) + _777.w;
        sum0_0 *= _763;
        if ((thread0 + 0u) < 32u)
        {
            key_tile[min(((naga_div(thread0 + 0u, 2u) * 3u) + naga_mod(thread0 + 0u, 2u)), 47u)] = values_unpack(_620);
        }
        if ((thread0 + 16u) < 32u)
        {
            key_tile[min(((naga_div(thread0 + 16u, 2u) * 3u) + naga_mod(thread0 + 16u, 2u)), 47u)] = values_unpack(_623);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((first_key + 16u) < 35u)
        {
            next_key0 = load_key(_520, first_key + 16u, thread0 + 0u, buffer1);
            next_key16 = load_key(_520, first_key + 16u, thread0 + 16u, buffer1);
        }
        uint _838 = min(((_549 * 5u) + 0u), 19u);
        sum0_0 = fma(float4(weights[_838].x), key_tile[min((0u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_838].y), key_tile[min((3u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_838].z), key_tile[min((6u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_838].w), key_tile[min((9u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        uint _885 = min(((_549 * 5u) + 1u), 19u);
        sum0_0 = fma(float4(weights[_885].x), key_tile[min((12u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_885].y), key_tile[min((15u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_885].z), key_tile[min((18u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_885].w), key_tile[min((21u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        uint _932 = min(((_549 * 5u) + 2u), 19u);
        sum0_0 = fma(float4(weights[_932].x), key_tile[min((24u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_932].y), key_tile[min((27u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_932].z), key_tile[min((30u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_932].w), key_tile[min((33u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        uint _979 = min(((_549 * 5u) + 3u), 19u);
        sum0_0 = fma(float4(weights[_979].x), key_tile[min((36u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_979].y), key_tile[min((39u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_979].z), key_tile[min((42u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_979].w), key_tile[min((45u + min((_523 + 0u), 1u)), 47u)], sum0_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        first_key += 16u;
        continue;
    }
    exchange[min(((_549 * 4u) + _523), 15u)] = mass0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1031 = _522 + _549;
    float _1055 = (((0.0 + exchange[min(((_549 * 4u) + 0u), 15u)]) + exchange[min(((_549 * 4u) + 1u), 15u)]) + exchange[min(((_549 * 4u) + 2u), 15u)]) + exchange[min(((_549 * 4u) + 3u), 15u)];
    if (!is_nan(_1055))
    {
        _517 = _1055 == 0.0;
    }
    else
    {
        _517 = true;
    }
    uint _1064 = 4u * (_523 + 0u);
    store(_520, _1031, _1064, finish(_520, _1031, _1064, select(sum0_0 / float4(_1055), float4(not_a_number()), bool4(_517))), buffer4);
}

kernel void main0(const device _44& buffer0 [[buffer(0)]], const device _38& buffer1 [[buffer(1)]], const device _41& buffer2 [[buffer(2)]], const device _47& buffer3 [[buffer(3)]], device _50& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 query_tile[12];
    threadgroup float4 key_tile[48];
    threadgroup float4 weights[20];
    threadgroup float exchange[16];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, query_tile, key_tile, weights, exchange, buffer1, buffer2, buffer0, buffer3, buffer4);
}
