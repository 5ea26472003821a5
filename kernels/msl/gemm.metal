// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 29110776235587865b201991c8f2a980bf3dd060891c98433b1af5a77dc096d6

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _27
{
    float _m0[1];
};

struct _30
{
    float4 _m0[1];
};

struct _35
{
    float _m0[1];
};

struct _38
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
float left_lane(uint batch, uint row, uint k, const device _27& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _27& buffer0)
{
    return float4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 36u), buffer0), left_lane(batch, row, min((k + 2u), 36u), buffer0), left_lane(batch, row, min((k + 3u), 36u), buffer0));
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _27& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _27& buffer0)
{
    float4 value = float4(0.0);
    if (k < 37u)
    {
        value = left_quad(row, k, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _30& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _30& buffer1)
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
float4 left_values(float4 held, uint k)
{
    return select(float4(0.0), left_unpack(held), (uint4(k) + uint4(0u, 1u, 2u, 3u)) < uint4(37u));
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
float finish_operand0_lane(uint layer, uint batch, uint row, uint column, const device _35& buffer2)
{
    return buffer2._m0[finish_operand0_address(layer, batch, row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint layer, uint batch, uint row, uint column, const device _35& buffer2)
{
    return float4(finish_operand0_lane(layer, batch, row, column, buffer2), finish_operand0_lane(layer, batch, row, min((column + 1u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 2u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 3u), 34u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint layer, uint batch, uint row, uint column, const device _35& buffer2)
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
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0, const device _35& buffer2)
{
    float4 _303 = finish_operand0(min(any_layer, 0u), min(any_batch, 0u), min(any_row, 65u), min(any_column, 32u), buffer2);
    return float4(finish_lane(carried0.x, _303.x), finish_lane(carried0.y, _303.y), finish_lane(carried0.z, _303.z), finish_lane(carried0.w, _303.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return (0u + (row * 35u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _38& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _38& buffer3)
{
    bool _350 = false;
    bool _353 = false;
    if (batch < 1u)
    {
        _350 = row < 66u;
    }
    else
    {
        _350 = false;
    }
    if (_350)
    {
        _353 = column < 35u;
    }
    else
    {
        _353 = false;
    }
    if (_353)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&turned)[544], const device _27& buffer0, const device _30& buffer1, threadgroup float4 (&tiles)[128], const device _35& buffer2, device _38& buffer3)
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
    uint _504 = naga_mod(group, 2u);
    uint _505 = _504 * 32u;
    uint _507 = naga_mod(naga_div(group, 2u), 3u);
    uint _508 = _507 * 32u;
    uint _509 = naga_mod(thread0, 2u);
    uint _511 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _513 = _509 + (_511 * 2u);
    uint _515 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _517 = naga_mod(naga_div(thread0, 16u), 4u);
    uint _519 = _515 + (_517 * 2u);
    uint2 _524 = left_row(0u, min((_508 + naga_div(thread0 + 0u, 4u)), 65u));
    uint2 _529 = left_row(0u, min((_508 + naga_div(thread0 + 64u, 4u)), 65u));
    next_left0 = load_left(_524, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
    next_left64 = load_left(_529, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
    uint _546 = thread0 + 0u;
    next_right0 = load_right(0u, 0u + naga_div(_546, 8u), _505 + (naga_mod(_546, 8u) * 4u), buffer1);
    uint _555 = thread0 + 64u;
    next_right64 = load_right(0u, 0u + naga_div(_555, 8u), _505 + (naga_mod(_555, 8u) * 4u), buffer1);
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
        uint _590 = thread0 + 0u;
        float4 _596 = left_values(next_left0, k + (naga_mod(_590, 4u) * 4u));
        uint _600 = (naga_mod(_590, 4u) * 136u) + naga_div(_590, 4u);
        turned[min((_600 + 0u), 543u)] = _596.x;
        turned[min((_600 + 32u), 543u)] = _596.y;
        turned[min((_600 + 64u), 543u)] = _596.z;
        turned[min((_600 + 96u), 543u)] = _596.w;
        uint _621 = thread0 + 64u;
        float4 _627 = left_values(next_left64, k + (naga_mod(_621, 4u) * 4u));
        uint _631 = (naga_mod(_621, 4u) * 136u) + naga_div(_621, 4u);
        turned[min((_631 + 0u), 543u)] = _627.x;
        turned[min((_631 + 32u), 543u)] = _627.y;
        turned[min((_631 + 64u), 543u)] = _627.z;
        turned[min((_631 + 96u), 543u)] = _627.w;
        tiles[min((0u + (thread0 + 0u)), 127u)] = right_unpack(next_right0);
        tiles[min((0u + (thread0 + 64u)), 127u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 37u)
        {
            next_left0 = load_left(_524, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
            next_left64 = load_left(_529, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
            uint _692 = thread0 + 0u;
            next_right0 = load_right(0u, (k + 16u) + naga_div(_692, 8u), _505 + (naga_mod(_692, 8u) * 4u), buffer1);
            uint _703 = thread0 + 64u;
            next_right64 = load_right(0u, (k + 16u) + naga_div(_703, 8u), _505 + (naga_mod(_703, 8u) * 4u), buffer1);
        }
        uint _714 = (0u + (0u * 128u)) + _513;
        uint _715 = 4u * _519;
        uint _719 = min((_714 + 0u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 0u), 543u)]), tiles[_719], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 1u), 543u)]), tiles[_719], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 2u), 543u)]), tiles[_719], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 3u), 543u)]), tiles[_719], sum3_0);
        uint _753 = min((_714 + 8u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 32u), 543u)]), tiles[_753], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 33u), 543u)]), tiles[_753], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 34u), 543u)]), tiles[_753], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 35u), 543u)]), tiles[_753], sum3_0);
        uint _787 = min((_714 + 16u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 64u), 543u)]), tiles[_787], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 65u), 543u)]), tiles[_787], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 66u), 543u)]), tiles[_787], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 67u), 543u)]), tiles[_787], sum3_0);
        uint _821 = min((_714 + 24u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 96u), 543u)]), tiles[_821], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 97u), 543u)]), tiles[_821], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 98u), 543u)]), tiles[_821], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 99u), 543u)]), tiles[_821], sum3_0);
        uint _855 = min((_714 + 32u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 136u), 543u)]), tiles[_855], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 137u), 543u)]), tiles[_855], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 138u), 543u)]), tiles[_855], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 139u), 543u)]), tiles[_855], sum3_0);
        uint _889 = min((_714 + 40u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 168u), 543u)]), tiles[_889], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 169u), 543u)]), tiles[_889], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 170u), 543u)]), tiles[_889], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 171u), 543u)]), tiles[_889], sum3_0);
        uint _923 = min((_714 + 48u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 200u), 543u)]), tiles[_923], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 201u), 543u)]), tiles[_923], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 202u), 543u)]), tiles[_923], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 203u), 543u)]), tiles[_923], sum3_0);
        uint _957 = min((_714 + 56u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 232u), 543u)]), tiles[_957], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 233u), 543u)]), tiles[_957], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 234u), 543u)]), tiles[_957], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 235u), 543u)]), tiles[_957], sum3_0);
        uint _991 = min((_714 + 64u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 272u), 543u)]), tiles[_991], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 273u), 543u)]), tiles[_991], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 274u), 543u)]), tiles[_991], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 275u), 543u)]), tiles[_991], sum3_0);
        uint _1025 = min((_714 + 72u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 304u), 543u)]), tiles[_1025], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 305u), 543u)]), tiles[_1025], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 306u), 543u)]), tiles[_1025], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 307u), 543u)]), tiles[_1025], sum3_0);
        uint _1059 = min((_714 + 80u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 336u), 543u)]), tiles[_1059], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 337u), 543u)]), tiles[_1059], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 338u), 543u)]), tiles[_1059], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 339u), 543u)]), tiles[_1059], sum3_0);
        uint _1093 = min((_714 + 88u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 368u), 543u)]), tiles[_1093], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 369u), 543u)]), tiles[_1093], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 370u), 543u)]), tiles[_1093], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 371u), 543u)]), tiles[_1093], sum3_0);
        uint _1127 = min((_714 + 96u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 408u), 543u)]), tiles[_1127], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 409u), 543u)]), tiles[_1127], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 410u), 543u)]), tiles[_1127], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 411u), 543u)]), tiles[_1127], sum3_0);
        uint _1161 = min((_714 + 104u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 440u), 543u)]), tiles[_1161], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 441u), 543u)]), tiles[_1161], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 442u), 543u)]), tiles[_1161], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 443u), 543u)]), tiles[_1161], sum3_0);
        uint _1195 = min((_714 + 112u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 472u), 543u)]), tiles[_1195], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 473u), 543u)]), tiles[_1195], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 474u), 543u)]), tiles[_1195], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 475u), 543u)]), tiles[_1195], sum3_0);
        uint _1229 = min((_714 + 120u), 127u);
        sum0_0 = fma(float4(turned[min((_715 + 504u), 543u)]), tiles[_1229], sum0_0);
        sum1_0 = fma(float4(turned[min((_715 + 505u), 543u)]), tiles[_1229], sum1_0);
        sum2_0 = fma(float4(turned[min((_715 + 506u), 543u)]), tiles[_1229], sum2_0);
        sum3_0 = fma(float4(turned[min((_715 + 507u), 543u)]), tiles[_1229], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1264 = (_508 + (4u * _519)) + 0u;
    uint _1267 = _505 + (4u * (_513 + 0u));
    uint _1270 = (_508 + (4u * _519)) + 1u;
    uint _1273 = _505 + (4u * (_513 + 0u));
    uint _1276 = (_508 + (4u * _519)) + 2u;
    uint _1279 = _505 + (4u * (_513 + 0u));
    uint _1282 = (_508 + (4u * _519)) + 3u;
    uint _1285 = _505 + (4u * (_513 + 0u));
    float4 _1287 = finish(layer, 0u, _1264, _1267, sum0_0, buffer2);
    float4 _1289 = finish(layer, 0u, _1270, _1273, sum1_0, buffer2);
    float4 _1291 = finish(layer, 0u, _1276, _1279, sum2_0, buffer2);
    float4 _1293 = finish(layer, 0u, _1282, _1285, sum3_0, buffer2);
    store(layer, 0u, _1264, _1267, _1287, buffer3);
    store(layer, 0u, _1270, _1273, _1289, buffer3);
    store(layer, 0u, _1276, _1279, _1291, buffer3);
    store(layer, 0u, _1282, _1285, _1293, buffer3);
}

kernel void main0(const device _27& buffer0 [[buffer(0)]], const device _30& buffer1 [[buffer(1)]], const device _35& buffer2 [[buffer(2)]], device _38& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float turned[544];
    threadgroup float4 tiles[128];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, buffer0, buffer1, tiles, buffer2, buffer3);
}
