// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 5ced5a764b4365ce6f2719f69648aaebd4f70231bfd418d6939eb31a3a16a154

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

struct _35
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish0_operand0_fetch(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand0(uint column, const device _20& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand1_address(uint column)
{
    return 0u + (naga_mod(naga_div(column, 4u), 2u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish0_operand1_fetch(uint column, const device _23& buffer1)
{
    return buffer1._m0[finish0_operand1_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand1(uint column, const device _23& buffer1)
{
    return finish0_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint finish0_operand2_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish0_operand2_fetch(uint column, const device _26& buffer2)
{
    return buffer2._m0[finish0_operand2_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand2(uint column, const device _26& buffer2)
{
    return finish0_operand2_fetch(column, buffer2);
}

static inline __attribute__((always_inline))
uint finish0_operand3_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish0_operand3_fetch(uint column, const device _29& buffer3)
{
    return buffer3._m0[finish0_operand3_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand3(uint column, const device _29& buffer3)
{
    return finish0_operand3_fetch(column, buffer3);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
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
    float _200 = x / (2.0 + x);
    float _201 = _200 * _200;
    return keep_nan(x, (abs(x) < 0.300000011920928955078125) ? ((2.0 * _200) * (1.0 + (_201 * (0.3333333432674407958984375 + (_201 * (0.20000000298023223876953125 + (_201 * (0.14285714924335479736328125 + (_201 / 9.0))))))))) : log(1.0 + x));
}

static inline __attribute__((always_inline))
float logarithm(float x)
{
    return keep_nan(x, (abs(x - 1.0) < 0.300000011920928955078125) ? log_one_plus(x - 1.0) : log(x));
}

static inline __attribute__((always_inline))
float sigmoid(float x)
{
    float _237 = exp(-abs(x));
    return keep_nan(x, ((x >= 0.0) ? 1.0 : _237) / (1.0 + _237));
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
    return (as_type<int>(x) < 0) ? (-abs(magnitude)) : abs(magnitude);
}

static inline __attribute__((always_inline))
float hyperbolic_tangent(float x)
{
    float _298 = exp_minus_one((-2.0) * fast::min(abs(x), 20.0));
    return keep_nan(x, with_sign_of(x, _298 / (_298 + 2.0)));
}

static inline __attribute__((always_inline))
float error_function(float x)
{
    float _321 = fast::min(abs(x), 6.0);
    float _322 = _321 * _321;
    float _335 = 1.0 / (1.0 + (0.3275910913944244384765625 * _321));
    return keep_nan(x, with_sign_of(x, (_321 < 0.3499999940395355224609375) ? ((1.12837922573089599609375 * _321) * (1.0 + (_322 * ((-0.3333333432674407958984375) + (_322 * (0.100000001490116119384765625 + (_322 * ((-0.02380952425301074981689453125) + (_322 / 216.0))))))))) : (1.0 - ((_335 * (0.254829585552215576171875 + (_335 * ((-0.284496724605560302734375) + (_335 * (1.42141377925872802734375 + (_335 * ((-1.45315206050872802734375) + (_335 * 1.0614054203033447265625))))))))) * exp(-_322)))));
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
    uint2 _399 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _403 = uint2(a.x, b.x) >> uint2(16u);
    uint _411 = (_403.x * _399.y) + ((_399.x * _399.y) >> 16u);
    return uint2(a.x * b.x, ((((_403.x * _403.y) + (_411 >> 16u)) + (((_399.x * _403.y) + (_411 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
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
    uint _471 = magnitude_bits(x);
    uint _474 = max((_471 >> 23u), 118u) - 118u;
    uint3 _483 = uint3(turn_digits(naga_div(_474, 32u) + 2u), turn_digits(naga_div(_474, 32u) + 1u), turn_digits(naga_div(_474, 32u)));
    uint2 _498 = multiply64((_483.yz << uint2(naga_mod(_474, 32u))) | ((_483.xy >> uint2(1u)) >> uint2(31u - naga_mod(_474, 32u))), uint2((_471 & 8388607u) | 8388608u, 0u));
    bool _500 = abs(x) < 0.7799999713897705078125;
    uint _504 = _500 ? 0u : ((_498.y + 536870912u) >> 30u);
    float _516 = _500 ? abs(x) : ((float(int(_498.y - (_504 << 30u))) + (float(_498.x) / 4294967296.0)) * 1.4629181199765639576071407645941e-09);
    float _517 = _516 * _516;
    uint _541 = (_504 + quarters) + ((quarters == 1u) ? 0u : (2u * (as_type<uint>(x) >> 31u)));
    float _544 = (naga_mod(_541, 2u) == 1u) ? (1.0 + (_517 * ((-0.5) + (_517 * (0.0416666679084300994873046875 + (_517 * ((-0.001388888922519981861114501953125) + (_517 / 40320.0)))))))) : (_516 + ((_516 * _517) * ((-0.16666667163372039794921875) + (_517 * (0.008333333767950534820556640625 + (_517 * ((-0.00019841270113829523324966430664062) + (_517 / 362880.0))))))));
    return (_471 >= 2139095040u) ? not_a_number() : ((naga_mod(_541, 4u) >= 2u) ? (-_544) : _544);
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
    bool _577 = false;
    uint rest = 0u;
    bool _574 = false;
    bool _586 = false;
    bool _579 = false;
    uint2 loop_bound = uint2(4294967295u);
    if (!is_nan(a))
    {
        _574 = is_nan(b);
    }
    else
    {
        _574 = true;
    }
    if (!_574)
    {
        _577 = is_infinite(a);
    }
    else
    {
        _577 = true;
    }
    if (!_577)
    {
        _579 = b == 0.0;
    }
    else
    {
        _579 = true;
    }
    if (_579)
    {
        return not_a_number();
    }
    uint _611 = magnitude_bits(b);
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
            _586 = rest >= _611;
        }
        else
        {
            _586 = false;
        }
        if (!_586)
        {
            break;
        }
        rest = magnitude_bits(as_type<float>(rest) - as_type<float>(_611 + ((rest - _611) & 2139095040u)));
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
    bool _688 = false;
    bool _682 = false;
    bool _675 = false;
    bool _669 = false;
    bool _690 = false;
    bool _684 = false;
    bool _677 = false;
    bool _671 = false;
    bool _686 = false;
    float magnitude = 0.0;
    bool _673 = false;
    if (!(magnitude_bits(y) == 0u))
    {
        _669 = as_type<uint>(x) == 1065353216u;
    }
    else
    {
        _669 = true;
    }
    if (_669)
    {
        return 1.0;
    }
    if (!is_nan(x))
    {
        _671 = is_nan(y);
    }
    else
    {
        _671 = true;
    }
    if (_671)
    {
        return not_a_number();
    }
    if (!is_infinite(y))
    {
        _673 = floor(y) == y;
    }
    else
    {
        _673 = true;
    }
    if (x < 0.0)
    {
        _675 = !_673;
    }
    else
    {
        _675 = false;
    }
    if (_675)
    {
        _677 = !is_infinite(x);
    }
    else
    {
        _677 = false;
    }
    if (_677)
    {
        return not_a_number();
    }
    magnitude = (abs(x) == 1.0) ? 1.0 : pow(abs(x), y);
    if (!(x == 0.0))
    {
        _682 = is_infinite(x);
    }
    else
    {
        _682 = true;
    }
    if (!_682)
    {
        if (is_infinite(y))
        {
            _686 = abs(x) != 1.0;
        }
        else
        {
            _686 = false;
        }
        _684 = _686;
    }
    else
    {
        _684 = true;
    }
    if (_684)
    {
        magnitude = ((abs(x) > 1.0) == (y > 0.0)) ? infinity() : 0.0;
    }
    if (_673)
    {
        _688 = abs(y) < 16777216.0;
    }
    else
    {
        _688 = false;
    }
    if (_688)
    {
        _690 = (floor(y / 2.0) * 2.0) != y;
    }
    else
    {
        _690 = false;
    }
    return _690 ? with_sign_of(x, magnitude) : magnitude;
}

static inline __attribute__((always_inline))
float round_to_half(float x)
{
    uint _796 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_796 >= 1199566848u) ? infinity() : ((_796 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_796 + 4095u) + ((_796 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, float finish0_operand1_value, float finish0_operand2_value, float finish0_operand3_value, thread uint& unknown_zero)
{
    float _836 = opaque(finish0_operand0_value, 0u, unknown_zero) * opaque(finish0_operand1_value, 1u, unknown_zero);
    float _940 = (int(opaque(finish0_operand3_value, 0u, unknown_zero) < (-1.2000000476837158203125)) != 0) ? opaque(round_to_half(opaque(_836, 0u, unknown_zero)), 0u, unknown_zero) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < (-0.98181819915771484375)) != 0) ? power(opaque(_836, 0u, unknown_zero), opaque(rint(opaque(abs(opaque(finish0_operand2_value, 0u, unknown_zero)), 0u, unknown_zero)), 1u, unknown_zero)) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < (-0.7636363506317138671875)) != 0) ? power(opaque(_836, 0u, unknown_zero), opaque(abs(opaque(finish0_operand2_value, 0u, unknown_zero)), 1u, unknown_zero)) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < (-0.545454561710357666015625)) != 0) ? float_remainder(opaque(_836, 0u, unknown_zero), opaque(finish0_operand2_value, 1u, unknown_zero)) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < (-0.327272713184356689453125)) != 0) ? minimum(_836, finish0_operand2_value) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < (-0.10909090936183929443359375)) != 0) ? maximum(_836, finish0_operand2_value) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < 0.10909090936183929443359375) != 0) ? sine(opaque(_836, 0u, unknown_zero), 1u) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < 0.327272713184356689453125) != 0) ? sine(opaque(_836, 0u, unknown_zero), 0u) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < 0.545454561710357666015625) != 0) ? (opaque(maximum(_836, 0.0), 0u, unknown_zero) + opaque(log_one_plus(opaque(exponential(opaque(-opaque(abs(opaque(_836, 0u, unknown_zero)), 0u, unknown_zero), 0u, unknown_zero)), 0u, unknown_zero)), 1u, unknown_zero)) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < 0.7636363506317138671875) != 0) ? error_function(opaque(_836, 0u, unknown_zero)) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < 0.98181819915771484375) != 0) ? hyperbolic_tangent(opaque(_836, 0u, unknown_zero)) : ((int(opaque(finish0_operand3_value, 0u, unknown_zero) < 1.2000000476837158203125) != 0) ? sigmoid(opaque(_836, 0u, unknown_zero)) : logarithm(opaque(_836, 0u, unknown_zero)))))))))))));
    return _940;
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2, const device _29& buffer3, thread uint& unknown_zero)
{
    uint _950 = min(any_column, 4092u);
    float4 _951 = finish0_operand0(_950, buffer0);
    float4 _952 = finish0_operand1(_950, buffer1);
    float4 _953 = finish0_operand2(_950, buffer2);
    float4 _954 = finish0_operand3(_950, buffer3);
    return float4(finish0_lane(_951.x, _952.x, _953.x, _954.x, unknown_zero), finish0_lane(_951.y, _952.y, _953.y, _954.y, unknown_zero), finish0_lane(_951.z, _952.z, _953.z, _954.z, unknown_zero), finish0_lane(_951.w, _952.w, _953.w, _954.w, unknown_zero));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, float4 value, device _35& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, float4 value, device _35& buffer4)
{
    if (column < 4096u)
    {
        store0_at(store0_address(column), value, buffer4);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2, const device _29& buffer3, thread uint& unknown_zero, device _35& buffer4)
{
    uint _1025 = ((group - 0u) * 512u) + (thread0 * 4u);
    float4 _1027 = finish0(_1025 + 0u, buffer0, buffer1, buffer2, buffer3, unknown_zero);
    store0(_1025 + 0u, _1027, buffer4);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], const device _26& buffer2 [[buffer(2)]], const device _29& buffer3 [[buffer(3)]], device _35& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, buffer3, unknown_zero, buffer4);
}
