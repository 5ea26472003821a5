// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 10bd56593edaf148d9ff783800348662bd22a5b8112bd2ae1cb01dd6ebfe5e29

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
    float _186 = x / (2.0 + x);
    float _187 = _186 * _186;
    return keep_nan(x, (abs(x) < 0.300000011920928955078125) ? ((2.0 * _186) * (1.0 + (_187 * (0.3333333432674407958984375 + (_187 * (0.20000000298023223876953125 + (_187 * (0.14285714924335479736328125 + (_187 / 9.0))))))))) : log(1.0 + x));
}

static inline __attribute__((always_inline))
float logarithm(float x)
{
    return keep_nan(x, (abs(x - 1.0) < 0.300000011920928955078125) ? log_one_plus(x - 1.0) : log(x));
}

static inline __attribute__((always_inline))
float sigmoid(float x)
{
    float _223 = exp(-abs(x));
    return keep_nan(x, ((x >= 0.0) ? 1.0 : _223) / (1.0 + _223));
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
    float _284 = exp_minus_one((-2.0) * fast::min(abs(x), 20.0));
    return keep_nan(x, with_sign_of(x, _284 / (_284 + 2.0)));
}

static inline __attribute__((always_inline))
float error_function(float x)
{
    float _307 = fast::min(abs(x), 6.0);
    float _308 = _307 * _307;
    float _321 = 1.0 / (1.0 + (0.3275910913944244384765625 * _307));
    return keep_nan(x, with_sign_of(x, (_307 < 0.3499999940395355224609375) ? ((1.12837922573089599609375 * _307) * (1.0 + (_308 * ((-0.3333333432674407958984375) + (_308 * (0.100000001490116119384765625 + (_308 * ((-0.02380952425301074981689453125) + (_308 / 216.0))))))))) : (1.0 - ((_321 * (0.254829585552215576171875 + (_321 * ((-0.284496724605560302734375) + (_321 * (1.42141377925872802734375 + (_321 * ((-1.45315206050872802734375) + (_321 * 1.0614054203033447265625))))))))) * exp(-_308)))));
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
    uint2 _385 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _389 = uint2(a.x, b.x) >> uint2(16u);
    uint _397 = (_389.x * _385.y) + ((_385.x * _385.y) >> 16u);
    return uint2(a.x * b.x, ((((_389.x * _389.y) + (_397 >> 16u)) + (((_385.x * _389.y) + (_397 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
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
    uint _458 = magnitude_bits(x);
    uint _461 = max((_458 >> 23u), 118u) - 118u;
    uint3 _470 = uint3(turn_digits(naga_div(_461, 32u) + 2u), turn_digits(naga_div(_461, 32u) + 1u), turn_digits(naga_div(_461, 32u)));
    uint2 _485 = multiply64((_470.yz << uint2(naga_mod(_461, 32u))) | ((_470.xy >> uint2(1u)) >> uint2(31u - naga_mod(_461, 32u))), uint2((_458 & 8388607u) | 8388608u, 0u));
    bool _487 = abs(x) < 0.7799999713897705078125;
    uint _491 = _487 ? 0u : ((_485.y + 536870912u) >> 30u);
    float _503 = _487 ? abs(x) : ((float(int(_485.y - (_491 << 30u))) + (float(_485.x) / 4294967296.0)) * 1.4629181199765639576071407645941e-09);
    float _504 = _503 * _503;
    uint _528 = (_491 + quarters) + ((quarters == 1u) ? 0u : (2u * (as_type<uint>(x) >> 31u)));
    float _531 = (naga_mod(_528, 2u) == 1u) ? (1.0 + (_504 * ((-0.5) + (_504 * (0.0416666679084300994873046875 + (_504 * ((-0.001388888922519981861114501953125) + (_504 / 40320.0)))))))) : (_503 + ((_503 * _504) * ((-0.16666667163372039794921875) + (_504 * (0.008333333767950534820556640625 + (_504 * ((-0.00019841270113829523324966430664062) + (_504 / 362880.0))))))));
    return (_458 >= 2139095040u) ? not_a_number() : ((naga_mod(_528, 4u) >= 2u) ? (-_531) : _531);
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
    bool _564 = false;
    uint rest = 0u;
    bool _561 = false;
    bool _573 = false;
    bool _566 = false;
    uint2 loop_bound = uint2(4294967295u);
    if (!is_nan(a))
    {
        _561 = is_nan(b);
    }
    else
    {
        _561 = true;
    }
    if (!_561)
    {
        _564 = is_infinite(a);
    }
    else
    {
        _564 = true;
    }
    if (!_564)
    {
        _566 = b == 0.0;
    }
    else
    {
        _566 = true;
    }
    if (_566)
    {
        return not_a_number();
    }
    uint _598 = magnitude_bits(b);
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
            _573 = rest >= _598;
        }
        else
        {
            _573 = false;
        }
        if (!_573)
        {
            break;
        }
        rest = magnitude_bits(as_type<float>(rest) - as_type<float>(_598 + ((rest - _598) & 2139095040u)));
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
    bool _675 = false;
    bool _669 = false;
    bool _662 = false;
    bool _656 = false;
    bool _677 = false;
    bool _671 = false;
    bool _664 = false;
    bool _658 = false;
    bool _673 = false;
    float magnitude = 0.0;
    bool _660 = false;
    if (!(magnitude_bits(y) == 0u))
    {
        _656 = as_type<uint>(x) == 1065353216u;
    }
    else
    {
        _656 = true;
    }
    if (_656)
    {
        return 1.0;
    }
    if (!is_nan(x))
    {
        _658 = is_nan(y);
    }
    else
    {
        _658 = true;
    }
    if (_658)
    {
        return not_a_number();
    }
    if (!is_infinite(y))
    {
        _660 = floor(y) == y;
    }
    else
    {
        _660 = true;
    }
    if (x < 0.0)
    {
        _662 = !_660;
    }
    else
    {
        _662 = false;
    }
    if (_662)
    {
        _664 = !is_infinite(x);
    }
    else
    {
        _664 = false;
    }
    if (_664)
    {
        return not_a_number();
    }
    magnitude = (abs(x) == 1.0) ? 1.0 : pow(abs(x), y);
    if (!(x == 0.0))
    {
        _669 = is_infinite(x);
    }
    else
    {
        _669 = true;
    }
    if (!_669)
    {
        if (is_infinite(y))
        {
            _673 = abs(x) != 1.0;
        }
        else
        {
            _673 = false;
        }
        _671 = _673;
    }
    else
    {
        _671 = true;
    }
    if (_671)
    {
        magnitude = ((abs(x) > 1.0) == (y > 0.0)) ? infinity() : 0.0;
    }
    if (_660)
    {
        _675 = abs(y) < 16777216.0;
    }
    else
    {
        _675 = false;
    }
    if (_675)
    {
        _677 = (floor(y / 2.0) * 2.0) != y;
    }
    else
    {
        _677 = false;
    }
    return _677 ? with_sign_of(x, magnitude) : magnitude;
}

static inline __attribute__((always_inline))
float round_to_half(float x)
{
    uint _783 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_783 >= 1199566848u) ? infinity() : ((_783 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_783 + 4095u) + ((_783 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, float finish0_operand1_value, float finish0_operand2_value, float finish0_operand3_value)
{
    float _821 = finish0_operand0_value * finish0_operand1_value;
    return (int(finish0_operand3_value < (-1.2000000476837158203125)) != 0) ? round_to_half(_821) : ((int(finish0_operand3_value < (-0.98181819915771484375)) != 0) ? power(_821, rint(abs(finish0_operand2_value))) : ((int(finish0_operand3_value < (-0.7636363506317138671875)) != 0) ? power(_821, abs(finish0_operand2_value)) : ((int(finish0_operand3_value < (-0.545454561710357666015625)) != 0) ? float_remainder(_821, finish0_operand2_value) : ((int(finish0_operand3_value < (-0.327272713184356689453125)) != 0) ? minimum(_821, finish0_operand2_value) : ((int(finish0_operand3_value < (-0.10909090936183929443359375)) != 0) ? maximum(_821, finish0_operand2_value) : ((int(finish0_operand3_value < 0.10909090936183929443359375) != 0) ? sine(_821, 1u) : ((int(finish0_operand3_value < 0.327272713184356689453125) != 0) ? sine(_821, 0u) : ((int(finish0_operand3_value < 0.545454561710357666015625) != 0) ? (maximum(_821, 0.0) + log_one_plus(exponential(-abs(_821)))) : ((int(finish0_operand3_value < 0.7636363506317138671875) != 0) ? error_function(_821) : ((int(finish0_operand3_value < 0.98181819915771484375) != 0) ? hyperbolic_tangent(_821) : ((int(finish0_operand3_value < 1.2000000476837158203125) != 0) ? sigmoid(_821) : logarithm(_821))))))))))));
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2, const device _29& buffer3)
{
    uint _900 = min(any_column, 4092u);
    float4 _901 = finish0_operand0(_900, buffer0);
    float4 _902 = finish0_operand1(_900, buffer1);
    float4 _903 = finish0_operand2(_900, buffer2);
    float4 _904 = finish0_operand3(_900, buffer3);
    return float4(finish0_lane(_901.x, _902.x, _903.x, _904.x), finish0_lane(_901.y, _902.y, _903.y, _904.y), finish0_lane(_901.z, _902.z, _903.z, _904.z), finish0_lane(_901.w, _902.w, _903.w, _904.w));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, float4 value, device _32& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, float4 value, device _32& buffer4)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2, const device _29& buffer3, device _32& buffer4)
{
    uint _975 = ((group - 0u) * 512u) + (thread0 * 4u);
    float4 _977 = finish0(_975 + 0u, buffer0, buffer1, buffer2, buffer3);
    store0(_975 + 0u, _977, buffer4);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], const device _26& buffer2 [[buffer(2)]], const device _29& buffer3 [[buffer(3)]], device _32& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, buffer3, buffer4);
}
