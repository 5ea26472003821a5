// Generated from kernels/wgsl/attention.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 1907989d9d934924b8468e8a94614e0e863a67b147c8bb19594ab77262cb72a4

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _30
{
    float _m0[1];
};

struct _33
{
    float4 _m0[1];
};

struct _36
{
    float _m0[1];
};

struct _39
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
uint depth_at(uint start, uint slot)
{
    return 4u * min(2u, (start + naga_mod(slot, 2u)));
}

static inline __attribute__((always_inline))
uint queries_address(uint batch, uint row, uint d)
{
    return (0u + (row * 3u)) + (naga_div(d, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 queries_fetch(uint batch, uint row, uint d, const device _33& buffer0)
{
    return buffer0._m0[queries_address(batch, row, d)];
}

static inline __attribute__((always_inline))
uint key_at(uint place)
{
    return (naga_mod(place, 8u) * 4u) + naga_div(place, 8u);
}

static inline __attribute__((always_inline))
uint keys_address(uint batch, uint d, uint key)
{
    return (0u + (d * 99u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float keys_lane(uint batch, uint d, uint key, const device _36& buffer1)
{
    return buffer1._m0[keys_address(batch, d, key)];
}

static inline __attribute__((always_inline))
float4 keys_fetch(uint batch, uint d, uint key, const device _36& buffer1)
{
    return float4(keys_lane(batch, d, key, buffer1), keys_lane(batch, d + 1u, key, buffer1), keys_lane(batch, d + 2u, key, buffer1), keys_lane(batch, d + 3u, key, buffer1));
}

static inline __attribute__((always_inline))
float4 queries_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float4 within_depth(float4 value, uint d)
{
    return value;
}

static inline __attribute__((always_inline))
float4 keys_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float add_dot(float total, float4 a, float4 b)
{
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, total))));
}

static inline __attribute__((always_inline))
uint values_address(uint batch, uint key, uint d)
{
    return (0u + (key * 6u)) + (d * 1u);
}

static inline __attribute__((always_inline))
float values_lane(uint batch, uint key, uint d, const device _30& buffer2)
{
    return buffer2._m0[values_address(batch, key, d)];
}

static inline __attribute__((always_inline))
float4 values_fetch(uint batch, uint key, uint d, const device _30& buffer2)
{
    return float4(values_lane(batch, key, d, buffer2), values_lane(batch, key, min((d + 1u), 5u), buffer2), values_lane(batch, key, min((d + 2u), 5u), buffer2), values_lane(batch, key, min((d + 3u), 5u), buffer2));
}

static inline __attribute__((always_inline))
float4 load_value(uint batch, uint key, uint column, const device _30& buffer2)
{
    float4 value = float4(0.0);
    if (key < 99u)
    {
        value = values_fetch(batch, key, column, buffer2);
    }
    return value;
}

static inline __attribute__((always_inline))
float score_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 score(uint any_batch, uint any_row, uint any_key, float4 carried0)
{
    return float4(score_lane(carried0.x), score_lane(carried0.y), score_lane(carried0.z), score_lane(carried0.w));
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
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return ((0u + (layer * 195u)) + (row * 3u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _39& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _39& buffer3)
{
    bool _332 = false;
    bool _335 = false;
    if (batch < 1u)
    {
        _332 = row < 65u;
    }
    else
    {
        _332 = false;
    }
    if (_332)
    {
        _335 = column < 12u;
    }
    else
    {
        _335 = false;
    }
    if (_335)
    {
        store_at(store_address(layer, batch, row, column), value, buffer3);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float4 (&tiles)[320], threadgroup float4 (&exchange)[144], const device _30& buffer2, const device _33& buffer0, const device _36& buffer1, device _39& buffer3)
{
    float4 scores3 = float4(0.0);
    float4 scores0 = float4(0.0);
    float mass3 = 0.0;
    float mass2 = 0.0;
    float mass1 = 0.0;
    float mass0 = 0.0;
    float4 next_key0 = float4(0.0);
    float4 masses0 = float4(0.0);
    float4 scores2 = float4(0.0);
    float peak3 = -3.4028234663852885981170418348452e+38;
    float peak2 = -3.4028234663852885981170418348452e+38;
    float peak1 = -3.4028234663852885981170418348452e+38;
    float peak0 = -3.4028234663852885981170418348452e+38;
    float4 next_query0 = float4(0.0);
    float4 tops0 = float4(0.0);
    float4 scores1 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_value0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _445 = naga_div(group, 2u);
    uint _446 = naga_mod(group, 2u);
    uint _447 = _446 * 64u;
    uint _450 = naga_div((4u + layers) - 1u, layers);
    uint _451 = _450 * 32u;
    uint _452 = layer * _451;
    uint _454 = min((_452 + _451), 99u);
    uint _455 = naga_mod(thread0, 2u);
    uint _457 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _459 = _455 + (_457 * 2u);
    uint _461 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _463 = naga_mod(naga_div(thread0, 16u), 8u);
    uint _465 = _461 + (_463 * 2u);
    uint _468 = thread0 + 0u;
    next_query0 = queries_fetch(_445, min((_447 + naga_div(_468, 2u)), 64u), depth_at(0u, _468), buffer0);
    if (thread0 < 64u)
    {
        uint _477 = thread0 + 0u;
        next_key0 = keys_fetch(_445, depth_at(0u, _477), min((_452 + key_at(naga_div(_477, 2u))), 98u), buffer1);
    }
    uint first_key = _452;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(first_key < _454))
        {
            break;
        }
        scores0 = float4(0.0);
        scores1 = float4(0.0);
        scores2 = float4(0.0);
        scores3 = float4(0.0);
        uint _512 = thread0 + 0u;
        tiles[min(((naga_div(_512, 2u) * 3u) + naga_mod(_512, 2u)), 319u)] = within_depth(queries_unpack(next_query0), depth_at(0u, _512));
        if (thread0 < 64u)
        {
            uint _528 = thread0 + 0u;
            tiles[min(((192u + (naga_div(_528, 2u) * 3u)) + naga_mod(_528, 2u)), 319u)] = within_depth(keys_unpack(next_key0), depth_at(0u, _528));
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            uint _545 = thread0 + 0u;
            next_query0 = queries_fetch(_445, min((_447 + naga_div(_545, 2u)), 64u), depth_at(2u, _545), buffer0);
            if (thread0 < 64u)
            {
                uint _554 = thread0 + 0u;
                next_key0 = keys_fetch(_445, depth_at(2u, _554), min((first_key + key_at(naga_div(_554, 2u))), 98u), buffer1);
            }
        }
        uint _566 = min(((_459 * 3u) + 192u), 319u);
        uint _571 = min(((_459 * 3u) + 216u), 319u);
        uint _576 = min(((_459 * 3u) + 240u), 319u);
        uint _581 = min(((_459 * 3u) + 264u), 319u);
        uint _586 = min(((_465 * 3u) + 0u), 319u);
        scores0 = float4(add_dot(scores0.x, tiles[_586], tiles[_566]), add_dot(scores0.y, tiles[_586], tiles[_571]), add_dot(scores0.z, tiles[_586], tiles[_576]), add_dot(scores0.w, tiles[_586], tiles[_581]));
        uint _604 = min(((_465 * 3u) + 48u), 319u);
        scores1 = float4(add_dot(scores1.x, tiles[_604], tiles[_566]), add_dot(scores1.y, tiles[_604], tiles[_571]), add_dot(scores1.z, tiles[_604], tiles[_576]), add_dot(scores1.w, tiles[_604], tiles[_581]));
        uint _622 = min(((_465 * 3u) + 96u), 319u);
        scores2 = float4(add_dot(scores2.x, tiles[_622], tiles[_566]), add_dot(scores2.y, tiles[_622], tiles[_571]), add_dot(scores2.z, tiles[_622], tiles[_576]), add_dot(scores2.w, tiles[_622], tiles[_581]));
        uint _640 = min(((_465 * 3u) + 144u), 319u);
        scores3 = float4(add_dot(scores3.x, tiles[_640], tiles[_566]), add_dot(scores3.y, tiles[_640], tiles[_571]), add_dot(scores3.z, tiles[_640], tiles[_576]), add_dot(scores3.w, tiles[_640], tiles[_581]));
        uint _660 = min(((_459 * 3u) + 193u), 319u);
        uint _665 = min(((_459 * 3u) + 217u), 319u);
        uint _670 = min(((_459 * 3u) + 241u), 319u);
        uint _675 = min(((_459 * 3u) + 265u), 319u);
        uint _680 = min(((_465 * 3u) + 1u), 319u);
        scores0 = float4(add_dot(scores0.x, tiles[_680], tiles[_660]), add_dot(scores0.y, tiles[_680], tiles[_665]), add_dot(scores0.z, tiles[_680], tiles[_670]), add_dot(scores0.w, tiles[_680], tiles[_675]));
        uint _698 = min(((_465 * 3u) + 49u), 319u);
        scores1 = float4(add_dot(scores1.x, tiles[_698], tiles[_660]), add_dot(scores1.y, tiles[_698], tiles[_665]), add_dot(scores1.z, tiles[_698], tiles[_670]), add_dot(scores1.w, tiles[_698], tiles[_675]));
        uint _716 = min(((_465 * 3u) + 97u), 319u);
        scores2 = float4(add_dot(scores2.x, tiles[_716], tiles[_660]), add_dot(scores2.y, tiles[_716], tiles[_665]), add_dot(scores2.z, tiles[_716], tiles[_670]), add_dot(scores2.w, tiles[_716], tiles[_675]));
        uint _734 = min(((_465 * 3u) + 145u), 319u);
        scores3 = float4(add_dot(scores3.x, tiles[_734], tiles[_660]), add_dot(scores3.y, tiles[_734], tiles[_665]), add_dot(scores3.z, tiles[_734], tiles[_670]), add_dot(scores3.w, tiles[_734], tiles[_675]));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        uint _752 = thread0 + 0u;
        tiles[min(((naga_div(_752, 2u) * 3u) + naga_mod(_752, 2u)), 319u)] = within_depth(queries_unpack(next_query0), depth_at(2u, _752));
        if (thread0 < 64u)
        {
            uint _766 = thread0 + 0u;
            tiles[min(((192u + (naga_div(_766, 2u) * 3u)) + naga_mod(_766, 2u)), 319u)] = within_depth(keys_unpack(next_key0), depth_at(2u, _766));
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            if (thread0 < 32u)
            {
                uint _784 = thread0 + 0u;
                next_value0 = load_value(_445, (first_key + 0u) + key_at(naga_div(_784, 2u)), naga_mod(_784, 2u) * 4u, buffer2);
            }
        }
        uint _797 = min(((_459 * 3u) + 192u), 319u);
        uint _802 = min(((_459 * 3u) + 216u), 319u);
        uint _807 = min(((_459 * 3u) + 240u), 319u);
        uint _812 = min(((_459 * 3u) + 264u), 319u);
        uint _817 = min(((_465 * 3u) + 0u), 319u);
        scores0 = float4(add_dot(scores0.x, tiles[_817], tiles[_797]), add_dot(scores0.y, tiles[_817], tiles[_802]), add_dot(scores0.z, tiles[_817], tiles[_807]), add_dot(scores0.w, tiles[_817], tiles[_812]));
        uint _835 = min(((_465 * 3u) + 48u), 319u);
        scores1 = float4(add_dot(scores1.x, tiles[_835], tiles[_797]), add_dot(scores1.y, tiles[_835], tiles[_802]), add_dot(scores1.z, tiles[_835], tiles[_807]), add_dot(scores1.w, tiles[_835], tiles[_812]));
        uint _853 = min(((_465 * 3u) + 96u), 319u);
        scores2 = float4(add_dot(scores2.x, tiles[_853], tiles[_797]), add_dot(scores2.y, tiles[_853], tiles[_802]), add_dot(scores2.z, tiles[_853], tiles[_807]), add_dot(scores2.w, tiles[_853], tiles[_812]));
        uint _871 = min(((_465 * 3u) + 144u), 319u);
        scores3 = float4(add_dot(scores3.x, tiles[_871], tiles[_797]), add_dot(scores3.y, tiles[_871], tiles[_802]), add_dot(scores3.z, tiles[_871], tiles[_807]), add_dot(scores3.w, tiles[_871], tiles[_812]));
        uint _887 = first_key;
        uint _889 = _887 + (4u * _459);
        bool4 _893 = (uint4(_889) + uint4(0u, 1u, 2u, 3u)) < uint4(99u);
        scores0 = select(float4(-3.4028234663852885981170418348452e+38), score(_445, (_447 + _465) + 0u, _889, scores0), _893);
        scores1 = select(float4(-3.4028234663852885981170418348452e+38), score(_445, (_447 + _465) + 16u, _889, scores1), _893);
        scores2 = select(float4(-3.4028234663852885981170418348452e+38), score(_445, (_447 + _465) + 32u, _889, scores2), _893);
        scores3 = select(float4(-3.4028234663852885981170418348452e+38), score(_445, (_447 + _465) + 48u, _889, scores3), _893);
        exchange[min((((0u + _465) * 9u) + _459), 143u)] = float4(fast::max(fast::max(scores0.x, scores0.y), fast::max(scores0.z, scores0.w)), fast::max(fast::max(scores1.x, scores1.y), fast::max(scores1.z, scores1.w)), fast::max(fast::max(scores2.x, scores2.y), fast::max(scores2.z, scores2.w)), fast::max(fast::max(scores3.x, scores3.y), fast::max(scores3.z, scores3.w)));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        tops0 = exchange[min(((0u + _465) * 9u), 143u)];
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 1u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 2u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 3u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 4u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 5u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 6u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _465) * 9u) + 7u), 143u)]);
        float _1028 = peak0;
        peak0 = fast::max(_1028, tops0.x);
        float _1034 = exp(_1028 - peak0);
        float4 _1038 = scores0 - float4(peak0);
        float4 _1048 = select(float4(0.0), float4(exponential(_1038.x), exponential(_1038.y), exponential(_1038.z), exponential(_1038.w)), _893);
        scores0 = _1048;
        mass0 = ((((mass0 * _1034) + _1048.x) + _1048.y) + _1048.z) + _1048.w;
        sum0_0 *= _1034;
        float _1063 = peak1;
        peak1 = fast::max(_1063, tops0.y);
        float _1069 = exp(_1063 - peak1);
        float4 _1073 = scores1 - float4(peak1);
        float4 _1083 = select(float4(0.0), float4(exponential(_1073.x), exponential(_1073.y), exponential(_1073.z), exponential(_1073.w)), _893);
        scores1 = _1083;
        mass1 = ((((mass1 * _1069) + _1083.x) + _1083.y) + _1083.z) + _1083.w;
        sum1_0 *= _1069;
        float _1098 = peak2;
        peak2 = fast::max(_1098, tops0.z);
        float _1104 = exp(_1098 - peak2);
        float4 _1108 = scores2 - float4(peak2);
        float4 _1118 = select(float4(0.0), float4(exponential(_1108.x), exponential(_1108.y), exponential(_1108.z), exponential(_1108.w)), _893);
        scores2 = _1118;
        mass2 = ((((mass2 * _1104) + _1118.x) + _1118.y) + _1118.z) + _1118.w;
        sum2_0 *= _1104;
        float _1133 = peak3;
        peak3 = fast::max(_1133, tops0.w);
        float _1139 = exp(_1133 - peak3);
        float4 _1143 = scores3 - float4(peak3);
        float4 _1153 = select(float4(0.0), float4(exponential(_1143.x), exponential(_1143.y), exponential(_1143.z), exponential(_1143.w)), _893);
        scores3 = _1153;
        mass3 = ((((mass3 * _1139) + _1153.x) + _1153.y) + _1153.z) + _1153.w;
        sum3_0 *= _1139;
        tiles[min((((0u + _465) * 9u) + _459), 319u)] = float4(scores0.x, scores1.x, scores2.x, scores3.x);
        tiles[min((((16u + _465) * 9u) + _459), 319u)] = float4(scores0.y, scores1.y, scores2.y, scores3.y);
        if (thread0 < 32u)
        {
            tiles[min((288u + (thread0 + 0u)), 319u)] = values_unpack(next_value0);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            if (thread0 < 32u)
            {
                uint _1209 = thread0 + 0u;
                next_value0 = load_value(_445, (first_key + 2u) + key_at(naga_div(_1209, 2u)), naga_mod(_1209, 2u) * 4u, buffer2);
            }
        }
        uint _1222 = min(((_465 * 9u) + 0u), 319u);
        uint _1227 = min(((_465 * 9u) + 144u), 319u);
        uint _1233 = min((288u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1222].x), tiles[_1233], sum0_0);
        sum1_0 = fma(float4(tiles[_1222].y), tiles[_1233], sum1_0);
        sum2_0 = fma(float4(tiles[_1222].z), tiles[_1233], sum2_0);
        sum3_0 = fma(float4(tiles[_1222].w), tiles[_1233], sum3_0);
        uint _1255 = min((304u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1227].x), tiles[_1255], sum0_0);
        sum1_0 = fma(float4(tiles[_1227].y), tiles[_1255], sum1_0);
        sum2_0 = fma(float4(tiles[_1227].z), tiles[_1255], sum2_0);
        sum3_0 = fma(float4(tiles[_1227].w), tiles[_1255], sum3_0);
        uint _1278 = min(((_465 * 9u) + 1u), 319u);
        uint _1283 = min(((_465 * 9u) + 145u), 319u);
        uint _1289 = min((290u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1278].x), tiles[_1289], sum0_0);
        sum1_0 = fma(float4(tiles[_1278].y), tiles[_1289], sum1_0);
        sum2_0 = fma(float4(tiles[_1278].z), tiles[_1289], sum2_0);
        sum3_0 = fma(float4(tiles[_1278].w), tiles[_1289], sum3_0);
        uint _1311 = min((306u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1283].x), tiles[_1311], sum0_0);
        sum1_0 = fma(float4(tiles[_1283].y), tiles[_1311], sum1_0);
        sum2_0 = fma(float4(tiles[_1283].z), tiles[_1311], sum2_0);
        sum3_0 = fma(float4(tiles[_1283].w), tiles[_1311], sum3_0);
        uint _1334 = min(((_465 * 9u) + 2u), 319u);
        uint _1339 = min(((_465 * 9u) + 146u), 319u);
        uint _1345 = min((292u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1334].x), tiles[_1345], sum0_0);
        sum1_0 = fma(float4(tiles[_1334].y), tiles[_1345], sum1_0);
        sum2_0 = fma(float4(tiles[_1334].z), tiles[_1345], sum2_0);
        sum3_0 = fma(float4(tiles[_1334].w), tiles[_1345], sum3_0);
        uint _1367 = min((308u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1339].x), tiles[_1367], sum0_0);
        sum1_0 = fma(float4(tiles[_1339].y), tiles[_1367], sum1_0);
        sum2_0 = fma(float4(tiles[_1339].z), tiles[_1367], sum2_0);
        sum3_0 = fma(float4(tiles[_1339].w), tiles[_1367], sum3_0);
        uint _1390 = min(((_465 * 9u) + 3u), 319u);
        uint _1395 = min(((_465 * 9u) + 147u), 319u);
        uint _1401 = min((294u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1390].x), tiles[_1401], sum0_0);
        sum1_0 = fma(float4(tiles[_1390].y), tiles[_1401], sum1_0);
        sum2_0 = fma(float4(tiles[_1390].z), tiles[_1401], sum2_0);
        sum3_0 = fma(float4(tiles[_1390].w), tiles[_1401], sum3_0);
        uint _1423 = min((310u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1395].x), tiles[_1423], sum0_0);
        sum1_0 = fma(float4(tiles[_1395].y), tiles[_1423], sum1_0);
        sum2_0 = fma(float4(tiles[_1395].z), tiles[_1423], sum2_0);
        sum3_0 = fma(float4(tiles[_1395].w), tiles[_1423], sum3_0);
        uint _1446 = min(((_465 * 9u) + 4u), 319u);
        uint _1451 = min(((_465 * 9u) + 148u), 319u);
        uint _1457 = min((296u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1446].x), tiles[_1457], sum0_0);
        sum1_0 = fma(float4(tiles[_1446].y), tiles[_1457], sum1_0);
        sum2_0 = fma(float4(tiles[_1446].z), tiles[_1457], sum2_0);
        sum3_0 = fma(float4(tiles[_1446].w), tiles[_1457], sum3_0);
        uint _1479 = min((312u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1451].x), tiles[_1479], sum0_0);
        sum1_0 = fma(float4(tiles[_1451].y), tiles[_1479], sum1_0);
        sum2_0 = fma(float4(tiles[_1451].z), tiles[_1479], sum2_0);
        sum3_0 = fma(float4(tiles[_1451].w), tiles[_1479], sum3_0);
        uint _1502 = min(((_465 * 9u) + 5u), 319u);
        uint _1507 = min(((_465 * 9u) + 149u), 319u);
        uint _1513 = min((298u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1502].x), tiles[_1513], sum0_0);
        sum1_0 = fma(float4(tiles[_1502].y), tiles[_1513], sum1_0);
        sum2_0 = fma(float4(tiles[_1502].z), tiles[_1513], sum2_0);
        sum3_0 = fma(float4(tiles[_1502].w), tiles[_1513], sum3_0);
        uint _1535 = min((314u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1507].x), tiles[_1535], sum0_0);
        sum1_0 = fma(float4(tiles[_1507].y), tiles[_1535], sum1_0);
        sum2_0 = fma(float4(tiles[_1507].z), tiles[_1535], sum2_0);
        sum3_0 = fma(float4(tiles[_1507].w), tiles[_1535], sum3_0);
        uint _1558 = min(((_465 * 9u) + 6u), 319u);
        uint _1563 = min(((_465 * 9u) + 150u), 319u);
        uint _1569 = min((300u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1558].x), tiles[_1569], sum0_0);
        sum1_0 = fma(float4(tiles[_1558].y), tiles[_1569], sum1_0);
        sum2_0 = fma(float4(tiles[_1558].z), tiles[_1569], sum2_0);
        sum3_0 = fma(float4(tiles[_1558].w), tiles[_1569], sum3_0);
        uint _1591 = min((316u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1563].x), tiles[_1591], sum0_0);
        sum1_0 = fma(float4(tiles[_1563].y), tiles[_1591], sum1_0);
        sum2_0 = fma(float4(tiles[_1563].z), tiles[_1591], sum2_0);
        sum3_0 = fma(float4(tiles[_1563].w), tiles[_1591], sum3_0);
        uint _1614 = min(((_465 * 9u) + 7u), 319u);
        uint _1619 = min(((_465 * 9u) + 151u), 319u);
        uint _1625 = min((302u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1614].x), tiles[_1625], sum0_0);
        sum1_0 = fma(float4(tiles[_1614].y), tiles[_1625], sum1_0);
        sum2_0 = fma(float4(tiles[_1614].z), tiles[_1625], sum2_0);
        sum3_0 = fma(float4(tiles[_1614].w), tiles[_1625], sum3_0);
        uint _1647 = min((318u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1619].x), tiles[_1647], sum0_0);
        sum1_0 = fma(float4(tiles[_1619].y), tiles[_1647], sum1_0);
        sum2_0 = fma(float4(tiles[_1619].z), tiles[_1647], sum2_0);
        sum3_0 = fma(float4(tiles[_1619].w), tiles[_1647], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        tiles[min((((0u + _465) * 9u) + _459), 319u)] = float4(scores0.z, scores1.z, scores2.z, scores3.z);
        tiles[min((((16u + _465) * 9u) + _459), 319u)] = float4(scores0.w, scores1.w, scores2.w, scores3.w);
        if (thread0 < 32u)
        {
            tiles[min((288u + (thread0 + 0u)), 319u)] = values_unpack(next_value0);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((first_key + 32u) < _454)
        {
            uint _1710 = thread0 + 0u;
            next_query0 = queries_fetch(_445, min((_447 + naga_div(_1710, 2u)), 64u), depth_at(0u, _1710), buffer0);
            if (thread0 < 64u)
            {
                uint _1719 = thread0 + 0u;
                next_key0 = keys_fetch(_445, depth_at(0u, _1719), min(((first_key + 32u) + key_at(naga_div(_1719, 2u))), 98u), buffer1);
            }
        }
        uint _1732 = min(((_465 * 9u) + 0u), 319u);
        uint _1737 = min(((_465 * 9u) + 144u), 319u);
        uint _1743 = min((288u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1732].x), tiles[_1743], sum0_0);
        sum1_0 = fma(float4(tiles[_1732].y), tiles[_1743], sum1_0);
        sum2_0 = fma(float4(tiles[_1732].z), tiles[_1743], sum2_0);
        sum3_0 = fma(float4(tiles[_1732].w), tiles[_1743], sum3_0);
        uint _1765 = min((304u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1737].x), tiles[_1765], sum0_0);
        sum1_0 = fma(float4(tiles[_1737].y), tiles[_1765], sum1_0);
        sum2_0 = fma(float4(tiles[_1737].z), tiles[_1765], sum2_0);
        sum3_0 = fma(float4(tiles[_1737].w), tiles[_1765], sum3_0);
        uint _1788 = min(((_465 * 9u) + 1u), 319u);
        uint _1793 = min(((_465 * 9u) + 145u), 319u);
        uint _1799 = min((290u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1788].x), tiles[_1799], sum0_0);
        sum1_0 = fma(float4(tiles[_1788].y), tiles[_1799], sum1_0);
        sum2_0 = fma(float4(tiles[_1788].z), tiles[_1799], sum2_0);
        sum3_0 = fma(float4(tiles[_1788].w), tiles[_1799], sum3_0);
        uint _1821 = min((306u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1793].x), tiles[_1821], sum0_0);
        sum1_0 = fma(float4(tiles[_1793].y), tiles[_1821], sum1_0);
        sum2_0 = fma(float4(tiles[_1793].z), tiles[_1821], sum2_0);
        sum3_0 = fma(float4(tiles[_1793].w), tiles[_1821], sum3_0);
        uint _1844 = min(((_465 * 9u) + 2u), 319u);
        uint _1849 = min(((_465 * 9u) + 146u), 319u);
        uint _1855 = min((292u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1844].x), tiles[_1855], sum0_0);
        sum1_0 = fma(float4(tiles[_1844].y), tiles[_1855], sum1_0);
        sum2_0 = fma(float4(tiles[_1844].z), tiles[_1855], sum2_0);
        sum3_0 = fma(float4(tiles[_1844].w), tiles[_1855], sum3_0);
        uint _1877 = min((308u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1849].x), tiles[_1877], sum0_0);
        sum1_0 = fma(float4(tiles[_1849].y), tiles[_1877], sum1_0);
        sum2_0 = fma(float4(tiles[_1849].z), tiles[_1877], sum2_0);
        sum3_0 = fma(float4(tiles[_1849].w), tiles[_1877], sum3_0);
        uint _1900 = min(((_465 * 9u) + 3u), 319u);
        uint _1905 = min(((_465 * 9u) + 147u), 319u);
        uint _1911 = min((294u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1900].x), tiles[_1911], sum0_0);
        sum1_0 = fma(float4(tiles[_1900].y), tiles[_1911], sum1_0);
        sum2_0 = fma(float4(tiles[_1900].z), tiles[_1911], sum2_0);
        sum3_0 = fma(float4(tiles[_1900].w), tiles[_1911], sum3_0);
        uint _1933 = min((310u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1905].x), tiles[_1933], sum0_0);
        sum1_0 = fma(float4(tiles[_1905].y), tiles[_1933], sum1_0);
        sum2_0 = fma(float4(tiles[_1905].z), tiles[_1933], sum2_0);
        sum3_0 = fma(float4(tiles[_1905].w), tiles[_1933], sum3_0);
        uint _1956 = min(((_465 * 9u) + 4u), 319u);
        uint _1961 = min(((_465 * 9u) + 148u), 319u);
        uint _1967 = min((296u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1956].x), tiles[_1967], sum0_0);
        sum1_0 = fma(float4(tiles[_1956].y), tiles[_1967], sum1_0);
        sum2_0 = fma(float4(tiles[_1956].z), tiles[_1967], sum2_0);
        sum3_0 = fma(float4(tiles[_1956].w), tiles[_1967], sum3_0);
        uint _1989 = min((312u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1961].x), tiles[_1989], sum0_0);
        sum1_0 = fma(float4(tiles[_1961].y), tiles[_1989], sum1_0);
        sum2_0 = fma(float4(tiles[_1961].z), tiles[_1989], sum2_0);
        sum3_0 = fma(float4(tiles[_1961].w), tiles[_1989], sum3_0);
        uint _2012 = min(((_465 * 9u) + 5u), 319u);
        uint _2017 = min(((_465 * 9u) + 149u), 319u);
        uint _2023 = min((298u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2012].x), tiles[_2023], sum0_0);
        sum1_0 = fma(float4(tiles[_2012].y), tiles[_2023], sum1_0);
        sum2_0 = fma(float4(tiles[_2012].z), tiles[_2023], sum2_0);
        sum3_0 = fma(float4(tiles[_2012].w), tiles[_2023], sum3_0);
        uint _2045 = min((314u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2017].x), tiles[_2045], sum0_0);
        sum1_0 = fma(float4(tiles[_2017].y), tiles[_2045], sum1_0);
        sum2_0 = fma(float4(tiles[_2017].z), tiles[_2045], sum2_0);
        sum3_0 = fma(float4(tiles[_2017].w), tiles[_2045], sum3_0);
        uint _2068 = min(((_465 * 9u) + 6u), 319u);
        uint _2073 = min(((_465 * 9u) + 150u), 319u);
        uint _2079 = min((300u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2068].x), tiles[_2079], sum0_0);
        sum1_0 = fma(float4(tiles[_2068].y), tiles[_2079], sum1_0);
        sum2_0 = fma(float4(tiles[_2068].z), tiles[_2079], sum2_0);
        sum3_0 = fma(float4(tiles[_2068].w), tiles[_2079], sum3_0);
        uint _2101 = min((316u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2073].x), tiles[_2101], sum0_0);
        sum1_0 = fma(float4(tiles[_2073].y), tiles[_2101], sum1_0);
        sum2_0 = fma(float4(tiles[_2073].z), tiles[_2101], sum2_0);
        sum3_0 = fma(float4(tiles[_2073].w), tiles[_2101], sum3_0);
        uint _2124 = min(((_465 * 9u) + 7u), 319u);
        uint _2129 = min(((_465 * 9u) + 151u), 319u);
        uint _2135 = min((302u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2124].x), tiles[_2135], sum0_0);
        sum1_0 = fma(float4(tiles[_2124].y), tiles[_2135], sum1_0);
        sum2_0 = fma(float4(tiles[_2124].z), tiles[_2135], sum2_0);
        sum3_0 = fma(float4(tiles[_2124].w), tiles[_2135], sum3_0);
        uint _2157 = min((318u + min((_459 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2129].x), tiles[_2157], sum0_0);
        sum1_0 = fma(float4(tiles[_2129].y), tiles[_2157], sum1_0);
        sum2_0 = fma(float4(tiles[_2129].z), tiles[_2157], sum2_0);
        sum3_0 = fma(float4(tiles[_2129].w), tiles[_2157], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        first_key += 32u;
        continue;
    }
    exchange[min((((0u + _465) * 9u) + _459), 143u)] = float4(mass0, mass1, mass2, mass3);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    masses0 = exchange[min(((0u + _465) * 9u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 1u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 2u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 3u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 4u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 5u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 6u), 143u)];
    masses0 += exchange[min((((0u + _465) * 9u) + 7u), 143u)];
    uint _2252 = (_447 + _465) + 0u;
    uint _2256 = 4u * (_459 + 0u);
    if (_2256 < 6u)
    {
        store(layer, _445, _2252, _2256, sum0_0, buffer3);
    }
    if (_459 == 0u)
    {
        store(layer, _445, _2252, 8u, float4(peak0, masses0.x, 0.0, 0.0), buffer3);
    }
    uint _2271 = (_447 + _465) + 16u;
    uint _2275 = 4u * (_459 + 0u);
    if (_2275 < 6u)
    {
        store(layer, _445, _2271, _2275, sum1_0, buffer3);
    }
    if (_459 == 0u)
    {
        store(layer, _445, _2271, 8u, float4(peak1, masses0.y, 0.0, 0.0), buffer3);
    }
    uint _2290 = (_447 + _465) + 32u;
    uint _2294 = 4u * (_459 + 0u);
    if (_2294 < 6u)
    {
        store(layer, _445, _2290, _2294, sum2_0, buffer3);
    }
    if (_459 == 0u)
    {
        store(layer, _445, _2290, 8u, float4(peak2, masses0.z, 0.0, 0.0), buffer3);
    }
    uint _2309 = (_447 + _465) + 48u;
    uint _2313 = 4u * (_459 + 0u);
    if (_2313 < 6u)
    {
        store(layer, _445, _2309, _2313, sum3_0, buffer3);
    }
    if (_459 == 0u)
    {
        store(layer, _445, _2309, 8u, float4(peak3, masses0.w, 0.0, 0.0), buffer3);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _33& buffer0 [[buffer(0)]], const device _36& buffer1 [[buffer(1)]], const device _30& buffer2 [[buffer(2)]], device _39& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[320];
    threadgroup float4 exchange[144];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, tiles, exchange, buffer2, buffer0, buffer1, buffer3);
}
