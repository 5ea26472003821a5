// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: a627c9886cdc1753af504b8466567cc89cb32f9ef9fb23b2158227ea6a9749c3

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _20
{
    float4 _m0[1];
};

struct _23
{
    float4 _m0[1];
};

struct _26
{
    float4 _m0[1];
};

struct _29
{
    float4 _m0[1];
};

struct _32
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish_operand0_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint column, const device _20& buffer0)
{
    return finish_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint column)
{
    return 0u + (naga_mod(naga_div(column, 4u), 2u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand1_fetch(uint column, const device _23& buffer1)
{
    return buffer1._m0[finish_operand1_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint column, const device _23& buffer1)
{
    return finish_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand2_fetch(uint column, const device _26& buffer2)
{
    return buffer2._m0[finish_operand2_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint column, const device _26& buffer2)
{
    return finish_operand2_fetch(column, buffer2);
}

static inline __attribute__((always_inline))
uint finish_operand3_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand3_fetch(uint column, const device _29& buffer3)
{
    return buffer3._m0[finish_operand3_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand3(uint column, const device _29& buffer3)
{
    return finish_operand3_fetch(column, buffer3);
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
float log_one_plus(float x)
{
    float _178 = x / (2.0 + x);
    float _179 = _178 * _178;
    return keep_nan(x, (abs(x) < 0.300000011920928955078125) ? ((2.0 * _178) * (1.0 + (_179 * (0.3333333432674407958984375 + (_179 * (0.20000000298023223876953125 + (_179 * (0.14285714924335479736328125 + (_179 / 9.0))))))))) : log(1.0 + x));
}

static inline __attribute__((always_inline))
float logarithm(float x)
{
    return keep_nan(x, (abs(x - 1.0) < 0.300000011920928955078125) ? log_one_plus(x - 1.0) : log(x));
}

static inline __attribute__((always_inline))
float sigmoid(float x)
{
    float _215 = exp(-abs(x));
    return keep_nan(x, ((x >= 0.0) ? 1.0 : _215) / (1.0 + _215));
}

static inline __attribute__((always_inline))
float exponential(float x)
{
    return keep_nan(x, exp(x));
}

static inline __attribute__((always_inline))
float exp_minus_one(float x)
{
    return (abs(x) < 0.300000011920928955078125) ? (x + ((x * x) * (0.5 + (x * (0.16666667163372039794921875 + (x * (0.0416666679084300994873046875 + (x * (0.008333333767950534820556640625 + (x * (0.001388888922519981861114501953125 + (x / 5040.0)))))))))))) : (exponential(x) - 1.0);
}

static inline __attribute__((always_inline))
float with_sign_of(float x, float magnitude)
{
    return as_type<float>(magnitude_bits(magnitude) | (as_type<uint>(x) & 2147483648u));
}

static inline __attribute__((always_inline))
float hyperbolic_tangent(float x)
{
    float _275 = exp_minus_one((-2.0) * fast::min(abs(x), 20.0));
    return keep_nan(x, with_sign_of(x, _275 / (_275 + 2.0)));
}

static inline __attribute__((always_inline))
float error_function(float x)
{
    float _298 = fast::min(abs(x), 6.0);
    float _299 = _298 * _298;
    float _312 = 1.0 / (1.0 + (0.3275910913944244384765625 * _298));
    return keep_nan(x, with_sign_of(x, (_298 < 0.3499999940395355224609375) ? ((1.12837922573089599609375 * _298) * (1.0 + (_299 * ((-0.3333333432674407958984375) + (_299 * (0.100000001490116119384765625 + (_299 * ((-0.02380952425301074981689453125) + (_299 / 216.0))))))))) : (1.0 - ((_312 * (0.254829585552215576171875 + (_312 * ((-0.284496724605560302734375) + (_312 * (1.42141377925872802734375 + (_312 * ((-1.45315206050872802734375) + (_312 * 1.0614054203033447265625))))))))) * exp(-_299)))));
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
uint turn_digits(uint word)
{
    return (word >= 4u) ? ((word >= 6u) ? 1326507024u : ((word == 5u) ? 920167782u : 2102212464u)) : ((word >= 2u) ? ((word == 3u) ? 2131351028u : 2475754826u) : ((word == 1u) ? 683565275u : 0u));
}

static inline __attribute__((always_inline))
uint2 multiply64(uint2 a, uint2 b)
{
    uint2 _376 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _380 = uint2(a.x, b.x) >> uint2(16u);
    uint _388 = (_380.x * _376.y) + ((_376.x * _376.y) >> 16u);
    return uint2(a.x * b.x, ((((_380.x * _380.y) + (_388 >> 16u)) + (((_376.x * _380.y) + (_388 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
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
float sine(float x, uint quarters)
{
    uint _449 = magnitude_bits(x);
    uint _452 = max((_449 >> 23u), 118u) - 118u;
    uint3 _461 = uint3(turn_digits(naga_div(_452, 32u) + 2u), turn_digits(naga_div(_452, 32u) + 1u), turn_digits(naga_div(_452, 32u)));
    uint2 _476 = multiply64((_461.yz << uint2(naga_mod(_452, 32u))) | ((_461.xy >> uint2(1u)) >> uint2(31u - naga_mod(_452, 32u))), uint2((_449 & 8388607u) | 8388608u, 0u));
    bool _478 = abs(x) < 0.7799999713897705078125;
    uint _482 = _478 ? 0u : ((_476.y + 536870912u) >> 30u);
    float _494 = _478 ? abs(x) : ((float(int(_476.y - (_482 << 30u))) + (float(_476.x) / 4294967296.0)) * 1.4629181199765639576071407645941e-09);
    float _495 = _494 * _494;
    uint _519 = (_482 + quarters) + ((quarters == 1u) ? 0u : (2u * (as_type<uint>(x) >> 31u)));
    float _522 = (naga_mod(_519, 2u) == 1u) ? (1.0 + (_495 * ((-0.5) + (_495 * (0.0416666679084300994873046875 + (_495 * ((-0.001388888922519981861114501953125) + (_495 / 40320.0)))))))) : (_494 + ((_494 * _495) * ((-0.16666667163372039794921875) + (_495 * (0.008333333767950534820556640625 + (_495 * ((-0.00019841270113829523324966430664062) + (_495 / 362880.0))))))));
    return (_449 >= 2139095040u) ? not_a_number() : ((naga_mod(_519, 4u) >= 2u) ? (-_522) : _522);
}

static inline __attribute__((always_inline))
float minimum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::min(a, b)));
}

static inline __attribute__((always_inline))
bool is_infinite(float x)
{
    return magnitude_bits(x) == 2139095040u;
}

static inline __attribute__((always_inline))
float float_remainder(float a, float b)
{
    int _round = 0;
    bool _556 = false;
    uint rest = 0u;
    bool _553 = false;
    bool _565 = false;
    bool _558 = false;
    uint2 loop_bound = uint2(4294967295u);
    if (!is_nan(a))
    {
        _553 = is_nan(b);
    }
    else
    {
        _553 = true;
    }
    if (!_553)
    {
        _556 = is_infinite(a);
    }
    else
    {
        _556 = true;
    }
    if (!_556)
    {
        _558 = b == 0.0;
    }
    else
    {
        _558 = true;
    }
    if (_558)
    {
        return not_a_number();
    }
    uint _590 = magnitude_bits(b);
    rest = magnitude_bits(a);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (_round < 256)
        {
            _565 = rest >= _590;
        }
        else
        {
            _565 = false;
        }
        if (!_565)
        {
            break;
        }
        rest = magnitude_bits(as_type<float>(rest) - as_type<float>(_590 + ((rest - _590) & 2139095040u)));
        _round++;
        continue;
    }
    return with_sign_of(a, as_type<float>(rest));
}

static inline __attribute__((always_inline))
float infinity()
{
    return float_from_bits(2139095040u);
}

static inline __attribute__((always_inline))
float power(float x, float y)
{
    bool _667 = false;
    bool _661 = false;
    bool _654 = false;
    bool _648 = false;
    bool _669 = false;
    bool _663 = false;
    bool _656 = false;
    bool _650 = false;
    bool _665 = false;
    float magnitude = 0.0;
    bool _652 = false;
    if (!(magnitude_bits(y) == 0u))
    {
        _648 = as_type<uint>(x) == 1065353216u;
    }
    else
    {
        _648 = true;
    }
    if (_648)
    {
        return 1.0;
    }
    if (!is_nan(x))
    {
        _650 = is_nan(y);
    }
    else
    {
        _650 = true;
    }
    if (_650)
    {
        return not_a_number();
    }
    if (!is_infinite(y))
    {
        _652 = floor(y) == y;
    }
    else
    {
        _652 = true;
    }
    if (x < 0.0)
    {
        _654 = !_652;
    }
    else
    {
        _654 = false;
    }
    if (_654)
    {
        _656 = !is_infinite(x);
    }
    else
    {
        _656 = false;
    }
    if (_656)
    {
        return not_a_number();
    }
    magnitude = (abs(x) == 1.0) ? 1.0 : pow(abs(x), y);
    if (!(x == 0.0))
    {
        _661 = is_infinite(x);
    }
    else
    {
        _661 = true;
    }
    if (!_661)
    {
        if (is_infinite(y))
        {
            _665 = abs(x) != 1.0;
        }
        else
        {
            _665 = false;
        }
        _663 = _665;
    }
    else
    {
        _663 = true;
    }
    if (_663)
    {
        magnitude = ((abs(x) > 1.0) == (y > 0.0)) ? infinity() : 0.0;
    }
    if (_652)
    {
        _667 = abs(y) < 16777216.0;
    }
    else
    {
        _667 = false;
    }
    if (_667)
    {
        _669 = (floor(y / 2.0) * 2.0) != y;
    }
    else
    {
        _669 = false;
    }
    return _669 ? with_sign_of(x, magnitude) : magnitude;
}

static inline __attribute__((always_inline))
float round_to_half(float x)
{
    uint _775 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_775 >= 1199566848u) ? infinity() : ((_775 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_775 + 4095u) + ((_775 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
float finish_lane(float finish_operand0_value, float finish_operand1_value, float finish_operand2_value, float finish_operand3_value)
{
    float _813 = finish_operand0_value * finish_operand1_value;
    return (int(finish_operand3_value < (-1.2000000476837158203125)) != 0) ? round_to_half(_813) : ((int(finish_operand3_value < (-0.98181819915771484375)) != 0) ? power(_813, rint(abs(finish_operand2_value))) : ((int(finish_operand3_value < (-0.7636363506317138671875)) != 0) ? power(_813, abs(finish_operand2_value)) : ((int(finish_operand3_value < (-0.545454561710357666015625)) != 0) ? float_remainder(_813, finish_operand2_value) : ((int(finish_operand3_value < (-0.327272713184356689453125)) != 0) ? minimum(_813, finish_operand2_value) : ((int(finish_operand3_value < (-0.10909090936183929443359375)) != 0) ? maximum(_813, finish_operand2_value) : ((int(finish_operand3_value < 0.10909090936183929443359375) != 0) ? sine(_813, 1u) : ((int(finish_operand3_value < 0.327272713184356689453125) != 0) ? sine(_813, 0u) : ((int(finish_operand3_value < 0.545454561710357666015625) != 0) ? (maximum(_813, 0.0) + log_one_plus(exponential(-abs(_813)))) : ((int(finish_operand3_value < 0.7636363506317138671875) != 0) ? error_function(_813) : ((int(finish_operand3_value < 0.98181819915771484375) != 0) ? hyperbolic_tangent(_813) : ((int(finish_operand3_value < 1.2000000476837158203125) != 0) ? sigmoid(_813) : logarithm(_813))))))))))));
}

static inline __attribute__((always_inline))
float4 finish(uint any_column, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2, const device _29& buffer3)
{
    uint _892 = min(any_column, 4092u);
    float4 _893 = finish_operand0(_892, buffer0);
    float4 _894 = finish_operand1(_892, buffer1);
    float4 _895 = finish_operand2(_892, buffer2);
    float4 _896 = finish_operand3(_892, buffer3);
    return float4(finish_lane(_893.x, _894.x, _895.x, _896.x), finish_lane(_893.y, _894.y, _895.y, _896.y), finish_lane(_893.z, _894.z, _895.z, _896.z), finish_lane(_893.w, _894.w, _895.w, _896.w));
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _32& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, device _32& buffer4)
{
    if (column < 4096u)
    {
        store_at(store_address(column), value, buffer4);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2, const device _29& buffer3, device _32& buffer4)
{
    uint _962 = (group * 512u) + (thread0 * 4u);
    float4 _964 = finish(_962 + 0u, buffer0, buffer1, buffer2, buffer3);
    store(_962 + 0u, _964, buffer4);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], const device _26& buffer2 [[buffer(2)]], const device _29& buffer3 [[buffer(3)]], device _32& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, buffer3, buffer4);
}
