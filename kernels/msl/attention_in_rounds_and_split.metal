// Generated from kernels/wgsl/attention.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 97c759c40780d95a9c6f98fa6ff220a1a97d91d42ca3faa0493febafe4eec20b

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
    bool _335 = false;
    bool _338 = false;
    if (batch < 1u)
    {
        _335 = row < 65u;
    }
    else
    {
        _335 = false;
    }
    if (_335)
    {
        _338 = column < 12u;
    }
    else
    {
        _338 = false;
    }
    if (_338)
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
    uint _448 = naga_div(group, 2u);
    uint _449 = naga_mod(group, 2u);
    uint _450 = _449 * 64u;
    uint _453 = naga_div((4u + layers) - 1u, layers);
    uint _454 = _453 * 32u;
    uint _455 = layer * _454;
    uint _457 = min((_455 + _454), 99u);
    uint _458 = naga_mod(thread0, 2u);
    uint _460 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _462 = _458 + (_460 * 2u);
    uint _464 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _466 = naga_mod(naga_div(thread0, 16u), 8u);
    uint _468 = _464 + (_466 * 2u);
    uint _471 = thread0 + 0u;
    next_query0 = queries_fetch(_448, min((_450 + naga_div(_471, 2u)), 64u), depth_at(0u, _471), buffer0);
    if (thread0 < 64u)
    {
        uint _480 = thread0 + 0u;
        next_key0 = keys_fetch(_448, depth_at(0u, _480), min((_455 + key_at(naga_div(_480, 2u))), 98u), buffer1);
    }
    uint first_key = _455;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(first_key < _457))
        {
            break;
        }
        scores0 = float4(0.0);
        scores1 = float4(0.0);
        scores2 = float4(0.0);
        scores3 = float4(0.0);
        uint _515 = thread0 + 0u;
        tiles[min(((naga_div(_515, 2u) * 3u) + naga_mod(_515, 2u)), 319u)] = within_depth(queries_unpack(next_query0), depth_at(0u, _515));
        if (thread0 < 64u)
        {
            uint _531 = thread0 + 0u;
            tiles[min(((192u + (naga_div(_531, 2u) * 3u)) + naga_mod(_531, 2u)), 319u)] = within_depth(keys_unpack(next_key0), depth_at(0u, _531));
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            uint _548 = thread0 + 0u;
            next_query0 = queries_fetch(_448, min((_450 + naga_div(_548, 2u)), 64u), depth_at(2u, _548), buffer0);
            if (thread0 < 64u)
            {
                uint _557 = thread0 + 0u;
                next_key0 = keys_fetch(_448, depth_at(2u, _557), min((first_key + key_at(naga_div(_557, 2u))), 98u), buffer1);
            }
        }
        uint _569 = min(((_462 * 3u) + 192u), 319u);
        uint _574 = min(((_462 * 3u) + 216u), 319u);
        uint _579 = min(((_462 * 3u) + 240u), 319u);
        uint _584 = min(((_462 * 3u) + 264u), 319u);
        uint _589 = min(((_468 * 3u) + 0u), 319u);
        scores0 = float4(add_dot(scores0.x, tiles[_589], tiles[_569]), add_dot(scores0.y, tiles[_589], tiles[_574]), add_dot(scores0.z, tiles[_589], tiles[_579]), add_dot(scores0.w, tiles[_589], tiles[_584]));
        uint _607 = min(((_468 * 3u) + 48u), 319u);
        scores1 = float4(add_dot(scores1.x, tiles[_607], tiles[_569]), add_dot(scores1.y, tiles[_607], tiles[_574]), add_dot(scores1.z, tiles[_607], tiles[_579]), add_dot(scores1.w, tiles[_607], tiles[_584]));
        uint _625 = min(((_468 * 3u) + 96u), 319u);
        scores2 = float4(add_dot(scores2.x, tiles[_625], tiles[_569]), add_dot(scores2.y, tiles[_625], tiles[_574]), add_dot(scores2.z, tiles[_625], tiles[_579]), add_dot(scores2.w, tiles[_625], tiles[_584]));
        uint _643 = min(((_468 * 3u) + 144u), 319u);
        scores3 = float4(add_dot(scores3.x, tiles[_643], tiles[_569]), add_dot(scores3.y, tiles[_643], tiles[_574]), add_dot(scores3.z, tiles[_643], tiles[_579]), add_dot(scores3.w, tiles[_643], tiles[_584]));
        uint _663 = min(((_462 * 3u) + 193u), 319u);
        uint _668 = min(((_462 * 3u) + 217u), 319u);
        uint _673 = min(((_462 * 3u) + 241u), 319u);
        uint _678 = min(((_462 * 3u) + 265u), 319u);
        uint _683 = min(((_468 * 3u) + 1u), 319u);
        scores0 = float4(add_dot(scores0.x, tiles[_683], tiles[_663]), add_dot(scores0.y, tiles[_683], tiles[_668]), add_dot(scores0.z, tiles[_683], tiles[_673]), add_dot(scores0.w, tiles[_683], tiles[_678]));
        uint _701 = min(((_468 * 3u) + 49u), 319u);
        scores1 = float4(add_dot(scores1.x, tiles[_701], tiles[_663]), add_dot(scores1.y, tiles[_701], tiles[_668]), add_dot(scores1.z, tiles[_701], tiles[_673]), add_dot(scores1.w, tiles[_701], tiles[_678]));
        uint _719 = min(((_468 * 3u) + 97u), 319u);
        scores2 = float4(add_dot(scores2.x, tiles[_719], tiles[_663]), add_dot(scores2.y, tiles[_719], tiles[_668]), add_dot(scores2.z, tiles[_719], tiles[_673]), add_dot(scores2.w, tiles[_719], tiles[_678]));
        uint _737 = min(((_468 * 3u) + 145u), 319u);
        scores3 = float4(add_dot(scores3.x, tiles[_737], tiles[_663]), add_dot(scores3.y, tiles[_737], tiles[_668]), add_dot(scores3.z, tiles[_737], tiles[_673]), add_dot(scores3.w, tiles[_737], tiles[_678]));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        uint _755 = thread0 + 0u;
        tiles[min(((naga_div(_755, 2u) * 3u) + naga_mod(_755, 2u)), 319u)] = within_depth(queries_unpack(next_query0), depth_at(2u, _755));
        if (thread0 < 64u)
        {
            uint _769 = thread0 + 0u;
            tiles[min(((192u + (naga_div(_769, 2u) * 3u)) + naga_mod(_769, 2u)), 319u)] = within_depth(keys_unpack(next_key0), depth_at(2u, _769));
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            if (thread0 < 32u)
            {
                uint _787 = thread0 + 0u;
                next_value0 = load_value(_448, (first_key + 0u) + key_at(naga_div(_787, 2u)), naga_mod(_787, 2u) * 4u, buffer2);
            }
        }
        uint _800 = min(((_462 * 3u) + 192u), 319u);
        uint _805 = min(((_462 * 3u) + 216u), 319u);
        uint _810 = min(((_462 * 3u) + 240u), 319u);
        uint _815 = min(((_462 * 3u) + 264u), 319u);
        uint _820 = min(((_468 * 3u) + 0u), 319u);
        scores0 = float4(add_dot(scores0.x, tiles[_820], tiles[_800]), add_dot(scores0.y, tiles[_820], tiles[_805]), add_dot(scores0.z, tiles[_820], tiles[_810]), add_dot(scores0.w, tiles[_820], tiles[_815]));
        uint _838 = min(((_468 * 3u) + 48u), 319u);
        scores1 = float4(add_dot(scores1.x, tiles[_838], tiles[_800]), add_dot(scores1.y, tiles[_838], tiles[_805]), add_dot(scores1.z, tiles[_838], tiles[_810]), add_dot(scores1.w, tiles[_838], tiles[_815]));
        uint _856 = min(((_468 * 3u) + 96u), 319u);
        scores2 = float4(add_dot(scores2.x, tiles[_856], tiles[_800]), add_dot(scores2.y, tiles[_856], tiles[_805]), add_dot(scores2.z, tiles[_856], tiles[_810]), add_dot(scores2.w, tiles[_856], tiles[_815]));
        uint _874 = min(((_468 * 3u) + 144u), 319u);
        scores3 = float4(add_dot(scores3.x, tiles[_874], tiles[_800]), add_dot(scores3.y, tiles[_874], tiles[_805]), add_dot(scores3.z, tiles[_874], tiles[_810]), add_dot(scores3.w, tiles[_874], tiles[_815]));
        uint _890 = first_key;
        uint _892 = _890 + (4u * _462);
        bool4 _896 = (uint4(_892) + uint4(0u, 1u, 2u, 3u)) < uint4(99u);
        scores0 = select(float4(-3.4028234663852885981170418348452e+38), score(_448, (_450 + _468) + 0u, _892, scores0), _896);
        scores1 = select(float4(-3.4028234663852885981170418348452e+38), score(_448, (_450 + _468) + 16u, _892, scores1), _896);
        scores2 = select(float4(-3.4028234663852885981170418348452e+38), score(_448, (_450 + _468) + 32u, _892, scores2), _896);
        scores3 = select(float4(-3.4028234663852885981170418348452e+38), score(_448, (_450 + _468) + 48u, _892, scores3), _896);
        exchange[min((((0u + _468) * 9u) + _462), 143u)] = float4(fast::max(fast::max(scores0.x, scores0.y), fast::max(scores0.z, scores0.w)), fast::max(fast::max(scores1.x, scores1.y), fast::max(scores1.z, scores1.w)), fast::max(fast::max(scores2.x, scores2.y), fast::max(scores2.z, scores2.w)), fast::max(fast::max(scores3.x, scores3.y), fast::max(scores3.z, scores3.w)));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        tops0 = exchange[min(((0u + _468) * 9u), 143u)];
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 1u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 2u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 3u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 4u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 5u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 6u), 143u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _468) * 9u) + 7u), 143u)]);
        float _1031 = peak0;
        peak0 = fast::max(_1031, tops0.x);
        float _1037 = exp(_1031 - peak0);
        float4 _1041 = scores0 - float4(peak0);
        float4 _1051 = select(float4(0.0), float4(exponential(_1041.x), exponential(_1041.y), exponential(_1041.z), exponential(_1041.w)), _896);
        scores0 = _1051;
        mass0 = ((((mass0 * _1037) + _1051.x) + _1051.y) + _1051.z) + _1051.w;
        sum0_0 *= _1037;
        float _1066 = peak1;
        peak1 = fast::max(_1066, tops0.y);
        float _1072 = exp(_1066 - peak1);
        float4 _1076 = scores1 - float4(peak1);
        float4 _1086 = select(float4(0.0), float4(exponential(_1076.x), exponential(_1076.y), exponential(_1076.z), exponential(_1076.w)), _896);
        scores1 = _1086;
        mass1 = ((((mass1 * _1072) + _1086.x) + _1086.y) + _1086.z) + _1086.w;
        sum1_0 *= _1072;
        float _1101 = peak2;
        peak2 = fast::max(_1101, tops0.z);
        float _1107 = exp(_1101 - peak2);
        float4 _1111 = scores2 - float4(peak2);
        float4 _1121 = select(float4(0.0), float4(exponential(_1111.x), exponential(_1111.y), exponential(_1111.z), exponential(_1111.w)), _896);
        scores2 = _1121;
        mass2 = ((((mass2 * _1107) + _1121.x) + _1121.y) + _1121.z) + _1121.w;
        sum2_0 *= _1107;
        float _1136 = peak3;
        peak3 = fast::max(_1136, tops0.w);
        float _1142 = exp(_1136 - peak3);
        float4 _1146 = scores3 - float4(peak3);
        float4 _1156 = select(float4(0.0), float4(exponential(_1146.x), exponential(_1146.y), exponential(_1146.z), exponential(_1146.w)), _896);
        scores3 = _1156;
        mass3 = ((((mass3 * _1142) + _1156.x) + _1156.y) + _1156.z) + _1156.w;
        sum3_0 *= _1142;
        tiles[min((((0u + _468) * 9u) + _462), 319u)] = float4(scores0.x, scores1.x, scores2.x, scores3.x);
        tiles[min((((16u + _468) * 9u) + _462), 319u)] = float4(scores0.y, scores1.y, scores2.y, scores3.y);
        if (thread0 < 32u)
        {
            tiles[min((288u + (thread0 + 0u)), 319u)] = values_unpack(next_value0);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            if (thread0 < 32u)
            {
                uint _1212 = thread0 + 0u;
                next_value0 = load_value(_448, (first_key + 2u) + key_at(naga_div(_1212, 2u)), naga_mod(_1212, 2u) * 4u, buffer2);
            }
        }
        uint _1225 = min(((_468 * 9u) + 0u), 319u);
        uint _1230 = min(((_468 * 9u) + 144u), 319u);
        uint _1236 = min((288u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1225].x), tiles[_1236], sum0_0);
        sum1_0 = fma(float4(tiles[_1225].y), tiles[_1236], sum1_0);
        sum2_0 = fma(float4(tiles[_1225].z), tiles[_1236], sum2_0);
        sum3_0 = fma(float4(tiles[_1225].w), tiles[_1236], sum3_0);
        uint _1258 = min((304u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1230].x), tiles[_1258], sum0_0);
        sum1_0 = fma(float4(tiles[_1230].y), tiles[_1258], sum1_0);
        sum2_0 = fma(float4(tiles[_1230].z), tiles[_1258], sum2_0);
        sum3_0 = fma(float4(tiles[_1230].w), tiles[_1258], sum3_0);
        uint _1281 = min(((_468 * 9u) + 1u), 319u);
        uint _1286 = min(((_468 * 9u) + 145u), 319u);
        uint _1292 = min((290u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1281].x), tiles[_1292], sum0_0);
        sum1_0 = fma(float4(tiles[_1281].y), tiles[_1292], sum1_0);
        sum2_0 = fma(float4(tiles[_1281].z), tiles[_1292], sum2_0);
        sum3_0 = fma(float4(tiles[_1281].w), tiles[_1292], sum3_0);
        uint _1314 = min((306u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1286].x), tiles[_1314], sum0_0);
        sum1_0 = fma(float4(tiles[_1286].y), tiles[_1314], sum1_0);
        sum2_0 = fma(float4(tiles[_1286].z), tiles[_1314], sum2_0);
        sum3_0 = fma(float4(tiles[_1286].w), tiles[_1314], sum3_0);
        uint _1337 = min(((_468 * 9u) + 2u), 319u);
        uint _1342 = min(((_468 * 9u) + 146u), 319u);
        uint _1348 = min((292u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1337].x), tiles[_1348], sum0_0);
        sum1_0 = fma(float4(tiles[_1337].y), tiles[_1348], sum1_0);
        sum2_0 = fma(float4(tiles[_1337].z), tiles[_1348], sum2_0);
        sum3_0 = fma(float4(tiles[_1337].w), tiles[_1348], sum3_0);
        uint _1370 = min((308u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1342].x), tiles[_1370], sum0_0);
        sum1_0 = fma(float4(tiles[_1342].y), tiles[_1370], sum1_0);
        sum2_0 = fma(float4(tiles[_1342].z), tiles[_1370], sum2_0);
        sum3_0 = fma(float4(tiles[_1342].w), tiles[_1370], sum3_0);
        uint _1393 = min(((_468 * 9u) + 3u), 319u);
        uint _1398 = min(((_468 * 9u) + 147u), 319u);
        uint _1404 = min((294u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1393].x), tiles[_1404], sum0_0);
        sum1_0 = fma(float4(tiles[_1393].y), tiles[_1404], sum1_0);
        sum2_0 = fma(float4(tiles[_1393].z), tiles[_1404], sum2_0);
        sum3_0 = fma(float4(tiles[_1393].w), tiles[_1404], sum3_0);
        uint _1426 = min((310u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1398].x), tiles[_1426], sum0_0);
        sum1_0 = fma(float4(tiles[_1398].y), tiles[_1426], sum1_0);
        sum2_0 = fma(float4(tiles[_1398].z), tiles[_1426], sum2_0);
        sum3_0 = fma(float4(tiles[_1398].w), tiles[_1426], sum3_0);
        uint _1449 = min(((_468 * 9u) + 4u), 319u);
        uint _1454 = min(((_468 * 9u) + 148u), 319u);
        uint _1460 = min((296u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1449].x), tiles[_1460], sum0_0);
        sum1_0 = fma(float4(tiles[_1449].y), tiles[_1460], sum1_0);
        sum2_0 = fma(float4(tiles[_1449].z), tiles[_1460], sum2_0);
        sum3_0 = fma(float4(tiles[_1449].w), tiles[_1460], sum3_0);
        uint _1482 = min((312u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1454].x), tiles[_1482], sum0_0);
        sum1_0 = fma(float4(tiles[_1454].y), tiles[_1482], sum1_0);
        sum2_0 = fma(float4(tiles[_1454].z), tiles[_1482], sum2_0);
        sum3_0 = fma(float4(tiles[_1454].w), tiles[_1482], sum3_0);
        uint _1505 = min(((_468 * 9u) + 5u), 319u);
        uint _1510 = min(((_468 * 9u) + 149u), 319u);
        uint _1516 = min((298u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1505].x), tiles[_1516], sum0_0);
        sum1_0 = fma(float4(tiles[_1505].y), tiles[_1516], sum1_0);
        sum2_0 = fma(float4(tiles[_1505].z), tiles[_1516], sum2_0);
        sum3_0 = fma(float4(tiles[_1505].w), tiles[_1516], sum3_0);
        uint _1538 = min((314u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1510].x), tiles[_1538], sum0_0);
        sum1_0 = fma(float4(tiles[_1510].y), tiles[_1538], sum1_0);
        sum2_0 = fma(float4(tiles[_1510].z), tiles[_1538], sum2_0);
        sum3_0 = fma(float4(tiles[_1510].w), tiles[_1538], sum3_0);
        uint _1561 = min(((_468 * 9u) + 6u), 319u);
        uint _1566 = min(((_468 * 9u) + 150u), 319u);
        uint _1572 = min((300u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1561].x), tiles[_1572], sum0_0);
        sum1_0 = fma(float4(tiles[_1561].y), tiles[_1572], sum1_0);
        sum2_0 = fma(float4(tiles[_1561].z), tiles[_1572], sum2_0);
        sum3_0 = fma(float4(tiles[_1561].w), tiles[_1572], sum3_0);
        uint _1594 = min((316u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1566].x), tiles[_1594], sum0_0);
        sum1_0 = fma(float4(tiles[_1566].y), tiles[_1594], sum1_0);
        sum2_0 = fma(float4(tiles[_1566].z), tiles[_1594], sum2_0);
        sum3_0 = fma(float4(tiles[_1566].w), tiles[_1594], sum3_0);
        uint _1617 = min(((_468 * 9u) + 7u), 319u);
        uint _1622 = min(((_468 * 9u) + 151u), 319u);
        uint _1628 = min((302u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1617].x), tiles[_1628], sum0_0);
        sum1_0 = fma(float4(tiles[_1617].y), tiles[_1628], sum1_0);
        sum2_0 = fma(float4(tiles[_1617].z), tiles[_1628], sum2_0);
        sum3_0 = fma(float4(tiles[_1617].w), tiles[_1628], sum3_0);
        uint _1650 = min((318u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1622].x), tiles[_1650], sum0_0);
        sum1_0 = fma(float4(tiles[_1622].y), tiles[_1650], sum1_0);
        sum2_0 = fma(float4(tiles[_1622].z), tiles[_1650], sum2_0);
        sum3_0 = fma(float4(tiles[_1622].w), tiles[_1650], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        tiles[min((((0u + _468) * 9u) + _462), 319u)] = float4(scores0.z, scores1.z, scores2.z, scores3.z);
        tiles[min((((16u + _468) * 9u) + _462), 319u)] = float4(scores0.w, scores1.w, scores2.w, scores3.w);
        if (thread0 < 32u)
        {
            tiles[min((288u + (thread0 + 0u)), 319u)] = values_unpack(next_value0);
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((first_key + 32u) < _457)
        {
            uint _1713 = thread0 + 0u;
            next_query0 = queries_fetch(_448, min((_450 + naga_div(_1713, 2u)), 64u), depth_at(0u, _1713), buffer0);
            if (thread0 < 64u)
            {
                uint _1722 = thread0 + 0u;
                next_key0 = keys_fetch(_448, depth_at(0u, _1722), min(((first_key + 32u) + key_at(naga_div(_1722, 2u))), 98u), buffer1);
            }
        }
        uint _1735 = min(((_468 * 9u) + 0u), 319u);
        uint _1740 = min(((_468 * 9u) + 144u), 319u);
        uint _1746 = min((288u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1735].x), tiles[_1746], sum0_0);
        sum1_0 = fma(float4(tiles[_1735].y), tiles[_1746], sum1_0);
        sum2_0 = fma(float4(tiles[_1735].z), tiles[_1746], sum2_0);
        sum3_0 = fma(float4(tiles[_1735].w), tiles[_1746], sum3_0);
        uint _1768 = min((304u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1740].x), tiles[_1768], sum0_0);
        sum1_0 = fma(float4(tiles[_1740].y), tiles[_1768], sum1_0);
        sum2_0 = fma(float4(tiles[_1740].z), tiles[_1768], sum2_0);
        sum3_0 = fma(float4(tiles[_1740].w), tiles[_1768], sum3_0);
        uint _1791 = min(((_468 * 9u) + 1u), 319u);
        uint _1796 = min(((_468 * 9u) + 145u), 319u);
        uint _1802 = min((290u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1791].x), tiles[_1802], sum0_0);
        sum1_0 = fma(float4(tiles[_1791].y), tiles[_1802], sum1_0);
        sum2_0 = fma(float4(tiles[_1791].z), tiles[_1802], sum2_0);
        sum3_0 = fma(float4(tiles[_1791].w), tiles[_1802], sum3_0);
        uint _1824 = min((306u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1796].x), tiles[_1824], sum0_0);
        sum1_0 = fma(float4(tiles[_1796].y), tiles[_1824], sum1_0);
        sum2_0 = fma(float4(tiles[_1796].z), tiles[_1824], sum2_0);
        sum3_0 = fma(float4(tiles[_1796].w), tiles[_1824], sum3_0);
        uint _1847 = min(((_468 * 9u) + 2u), 319u);
        uint _1852 = min(((_468 * 9u) + 146u), 319u);
        uint _1858 = min((292u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1847].x), tiles[_1858], sum0_0);
        sum1_0 = fma(float4(tiles[_1847].y), tiles[_1858], sum1_0);
        sum2_0 = fma(float4(tiles[_1847].z), tiles[_1858], sum2_0);
        sum3_0 = fma(float4(tiles[_1847].w), tiles[_1858], sum3_0);
        uint _1880 = min((308u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1852].x), tiles[_1880], sum0_0);
        sum1_0 = fma(float4(tiles[_1852].y), tiles[_1880], sum1_0);
        sum2_0 = fma(float4(tiles[_1852].z), tiles[_1880], sum2_0);
        sum3_0 = fma(float4(tiles[_1852].w), tiles[_1880], sum3_0);
        uint _1903 = min(((_468 * 9u) + 3u), 319u);
        uint _1908 = min(((_468 * 9u) + 147u), 319u);
        uint _1914 = min((294u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1903].x), tiles[_1914], sum0_0);
        sum1_0 = fma(float4(tiles[_1903].y), tiles[_1914], sum1_0);
        sum2_0 = fma(float4(tiles[_1903].z), tiles[_1914], sum2_0);
        sum3_0 = fma(float4(tiles[_1903].w), tiles[_1914], sum3_0);
        uint _1936 = min((310u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1908].x), tiles[_1936], sum0_0);
        sum1_0 = fma(float4(tiles[_1908].y), tiles[_1936], sum1_0);
        sum2_0 = fma(float4(tiles[_1908].z), tiles[_1936], sum2_0);
        sum3_0 = fma(float4(tiles[_1908].w), tiles[_1936], sum3_0);
        uint _1959 = min(((_468 * 9u) + 4u), 319u);
        uint _1964 = min(((_468 * 9u) + 148u), 319u);
        uint _1970 = min((296u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1959].x), tiles[_1970], sum0_0);
        sum1_0 = fma(float4(tiles[_1959].y), tiles[_1970], sum1_0);
        sum2_0 = fma(float4(tiles[_1959].z), tiles[_1970], sum2_0);
        sum3_0 = fma(float4(tiles[_1959].w), tiles[_1970], sum3_0);
        uint _1992 = min((312u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_1964].x), tiles[_1992], sum0_0);
        sum1_0 = fma(float4(tiles[_1964].y), tiles[_1992], sum1_0);
        sum2_0 = fma(float4(tiles[_1964].z), tiles[_1992], sum2_0);
        sum3_0 = fma(float4(tiles[_1964].w), tiles[_1992], sum3_0);
        uint _2015 = min(((_468 * 9u) + 5u), 319u);
        uint _2020 = min(((_468 * 9u) + 149u), 319u);
        uint _2026 = min((298u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2015].x), tiles[_2026], sum0_0);
        sum1_0 = fma(float4(tiles[_2015].y), tiles[_2026], sum1_0);
        sum2_0 = fma(float4(tiles[_2015].z), tiles[_2026], sum2_0);
        sum3_0 = fma(float4(tiles[_2015].w), tiles[_2026], sum3_0);
        uint _2048 = min((314u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2020].x), tiles[_2048], sum0_0);
        sum1_0 = fma(float4(tiles[_2020].y), tiles[_2048], sum1_0);
        sum2_0 = fma(float4(tiles[_2020].z), tiles[_2048], sum2_0);
        sum3_0 = fma(float4(tiles[_2020].w), tiles[_2048], sum3_0);
        uint _2071 = min(((_468 * 9u) + 6u), 319u);
        uint _2076 = min(((_468 * 9u) + 150u), 319u);
        uint _2082 = min((300u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2071].x), tiles[_2082], sum0_0);
        sum1_0 = fma(float4(tiles[_2071].y), tiles[_2082], sum1_0);
        sum2_0 = fma(float4(tiles[_2071].z), tiles[_2082], sum2_0);
        sum3_0 = fma(float4(tiles[_2071].w), tiles[_2082], sum3_0);
        uint _2104 = min((316u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2076].x), tiles[_2104], sum0_0);
        sum1_0 = fma(float4(tiles[_2076].y), tiles[_2104], sum1_0);
        sum2_0 = fma(float4(tiles[_2076].z), tiles[_2104], sum2_0);
        sum3_0 = fma(float4(tiles[_2076].w), tiles[_2104], sum3_0);
        uint _2127 = min(((_468 * 9u) + 7u), 319u);
        uint _2132 = min(((_468 * 9u) + 151u), 319u);
        uint _2138 = min((302u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2127].x), tiles[_2138], sum0_0);
        sum1_0 = fma(float4(tiles[_2127].y), tiles[_2138], sum1_0);
        sum2_0 = fma(float4(tiles[_2127].z), tiles[_2138], sum2_0);
        sum3_0 = fma(float4(tiles[_2127].w), tiles[_2138], sum3_0);
        uint _2160 = min((318u + min((_462 + 0u), 1u)), 319u);
        sum0_0 = fma(float4(tiles[_2132].x), tiles[_2160], sum0_0);
        sum1_0 = fma(float4(tiles[_2132].y), tiles[_2160], sum1_0);
        sum2_0 = fma(float4(tiles[_2132].z), tiles[_2160], sum2_0);
        sum3_0 = fma(float4(tiles[_2132].w), tiles[_2160], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        first_key += 32u;
        continue;
    }
    exchange[min((((0u + _468) * 9u) + _462), 143u)] = float4(mass0, mass1, mass2, mass3);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    masses0 = exchange[min(((0u + _468) * 9u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 1u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 2u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 3u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 4u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 5u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 6u), 143u)];
    masses0 += exchange[min((((0u + _468) * 9u) + 7u), 143u)];
    uint _2255 = (_450 + _468) + 0u;
    uint _2259 = 4u * (_462 + 0u);
    if (_2259 < 6u)
    {
        store(layer, _448, _2255, _2259, sum0_0, buffer3);
    }
    if (_462 == 0u)
    {
        store(layer, _448, _2255, 8u, float4(peak0, masses0.x, 0.0, 0.0), buffer3);
    }
    uint _2274 = (_450 + _468) + 16u;
    uint _2278 = 4u * (_462 + 0u);
    if (_2278 < 6u)
    {
        store(layer, _448, _2274, _2278, sum1_0, buffer3);
    }
    if (_462 == 0u)
    {
        store(layer, _448, _2274, 8u, float4(peak1, masses0.y, 0.0, 0.0), buffer3);
    }
    uint _2293 = (_450 + _468) + 32u;
    uint _2297 = 4u * (_462 + 0u);
    if (_2297 < 6u)
    {
        store(layer, _448, _2293, _2297, sum2_0, buffer3);
    }
    if (_462 == 0u)
    {
        store(layer, _448, _2293, 8u, float4(peak2, masses0.z, 0.0, 0.0), buffer3);
    }
    uint _2312 = (_450 + _468) + 48u;
    uint _2316 = 4u * (_462 + 0u);
    if (_2316 < 6u)
    {
        store(layer, _448, _2312, _2316, sum3_0, buffer3);
    }
    if (_462 == 0u)
    {
        store(layer, _448, _2312, 8u, float4(peak3, masses0.w, 0.0, 0.0), buffer3);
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
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, tiles, exchange, buffer2, buffer0, buffer1, buffer3);
}
