// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 9a2eb2e75beb30dd4da92f23fd203d3980c62dcf9788e408ef614ecd4e29c4c8

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _14
{
    float4 _m0[1];
};

struct _17
{
    float4 _m0[1];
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
float4 finish_operand0(uint column, const device _17& buffer0)
{
    return buffer0._m0[finish_operand0_address(column)];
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
float4 finish_operand1(uint column, const device _20& buffer1)
{
    return buffer1._m0[finish_operand1_address(column)];
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint column, const device _23& buffer2)
{
    return buffer2._m0[finish_operand2_address(column)];
}

static inline __attribute__((always_inline))
uint finish_operand3_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand3(uint column, const device _26& buffer3)
{
    return buffer3._m0[finish_operand3_address(column)];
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
    float _170 = x / (2.0 + x);
    float _171 = _170 * _170;
    return keep_nan(x, (abs(x) < 0.300000011920928955078125) ? ((2.0 * _170) * (1.0 + (_171 * (0.3333333432674407958984375 + (_171 * (0.20000000298023223876953125 + (_171 * (0.14285714924335479736328125 + (_171 / 9.0))))))))) : log(1.0 + x));
}

static inline __attribute__((always_inline))
float logarithm(float x)
{
    return keep_nan(x, (abs(x - 1.0) < 0.300000011920928955078125) ? log_one_plus(x - 1.0) : log(x));
}

static inline __attribute__((always_inline))
float sigmoid(float x)
{
    float _207 = exp(-abs(x));
    return keep_nan(x, ((x >= 0.0) ? 1.0 : _207) / (1.0 + _207));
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
    float _267 = exp_minus_one((-2.0) * fast::min(abs(x), 20.0));
    return keep_nan(x, with_sign_of(x, _267 / (_267 + 2.0)));
}

static inline __attribute__((always_inline))
float error_function(float x)
{
    float _290 = fast::min(abs(x), 6.0);
    float _291 = _290 * _290;
    float _304 = 1.0 / (1.0 + (0.3275910913944244384765625 * _290));
    return keep_nan(x, with_sign_of(x, (_290 < 0.3499999940395355224609375) ? ((1.12837922573089599609375 * _290) * (1.0 + (_291 * ((-0.3333333432674407958984375) + (_291 * (0.100000001490116119384765625 + (_291 * ((-0.02380952425301074981689453125) + (_291 / 216.0))))))))) : (1.0 - ((_304 * (0.254829585552215576171875 + (_304 * ((-0.284496724605560302734375) + (_304 * (1.42141377925872802734375 + (_304 * ((-1.45315206050872802734375) + (_304 * 1.0614054203033447265625))))))))) * exp(-_291)))));
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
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
float float_remainder(float a, float b)
{
    int _round = 0;
    bool _368 = false;
    uint rest = 0u;
    bool _365 = false;
    bool _377 = false;
    bool _370 = false;
    uint2 loop_bound = uint2(4294967295u);
    if (!is_nan(a))
    {
        _365 = is_nan(b);
    }
    else
    {
        _365 = true;
    }
    if (!_365)
    {
        _368 = is_infinite(a);
    }
    else
    {
        _368 = true;
    }
    if (!_368)
    {
        _370 = b == 0.0;
    }
    else
    {
        _370 = true;
    }
    if (_370)
    {
        return not_a_number();
    }
    uint _402 = magnitude_bits(b);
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
            _377 = rest >= _402;
        }
        else
        {
            _377 = false;
        }
        if (!_377)
        {
            break;
        }
        rest = magnitude_bits(as_type<float>(rest) - as_type<float>(_402 + ((rest - _402) & 2139095040u)));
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
    bool _479 = false;
    bool _473 = false;
    bool _466 = false;
    bool _460 = false;
    bool _481 = false;
    bool _475 = false;
    bool _468 = false;
    bool _462 = false;
    bool _477 = false;
    float magnitude = 0.0;
    bool _464 = false;
    if (!(magnitude_bits(y) == 0u))
    {
        _460 = as_type<uint>(x) == 1065353216u;
    }
    else
    {
        _460 = true;
    }
    if (_460)
    {
        return 1.0;
    }
    if (!is_nan(x))
    {
        _462 = is_nan(y);
    }
    else
    {
        _462 = true;
    }
    if (_462)
    {
        return not_a_number();
    }
    if (!is_infinite(y))
    {
        _464 = floor(y) == y;
    }
    else
    {
        _464 = true;
    }
    if (x < 0.0)
    {
        _466 = !_464;
    }
    else
    {
        _466 = false;
    }
    if (_466)
    {
        _468 = !is_infinite(x);
    }
    else
    {
        _468 = false;
    }
    if (_468)
    {
        return not_a_number();
    }
    magnitude = (abs(x) == 1.0) ? 1.0 : pow(abs(x), y);
    if (!(x == 0.0))
    {
        _473 = is_infinite(x);
    }
    else
    {
        _473 = true;
    }
    if (!_473)
    {
        if (is_infinite(y))
        {
            _477 = abs(x) != 1.0;
        }
        else
        {
            _477 = false;
        }
        _475 = _477;
    }
    else
    {
        _475 = true;
    }
    if (_475)
    {
        magnitude = ((abs(x) > 1.0) == (y > 0.0)) ? infinity() : 0.0;
    }
    if (_464)
    {
        _479 = abs(y) < 16777216.0;
    }
    else
    {
        _479 = false;
    }
    if (_479)
    {
        _481 = (floor(y / 2.0) * 2.0) != y;
    }
    else
    {
        _481 = false;
    }
    return _481 ? with_sign_of(x, magnitude) : magnitude;
}

static inline __attribute__((always_inline))
float round_to_half(float x)
{
    uint _587 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_587 >= 1199566848u) ? infinity() : ((_587 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_587 + 4095u) + ((_587 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
float finish_lane(float finish_operand0_value, float finish_operand1_value, float finish_operand2_value, float finish_operand3_value)
{
    float _623 = finish_operand0_value * finish_operand1_value;
    return (int(finish_operand3_value < (-1.2000000476837158203125)) != 0) ? round_to_half(_623) : ((int(finish_operand3_value < (-0.933333337306976318359375)) != 0) ? power(_623, rint(abs(finish_operand2_value))) : ((int(finish_operand3_value < (-0.666666686534881591796875)) != 0) ? power(_623, abs(finish_operand2_value)) : ((int(finish_operand3_value < (-0.4000000059604644775390625)) != 0) ? float_remainder(_623, finish_operand2_value) : ((int(finish_operand3_value < (-0.13333334028720855712890625)) != 0) ? minimum(_623, finish_operand2_value) : ((int(finish_operand3_value < 0.13333334028720855712890625) != 0) ? maximum(_623, finish_operand2_value) : ((int(finish_operand3_value < 0.4000000059604644775390625) != 0) ? (maximum(_623, 0.0) + log_one_plus(exponential(-abs(_623)))) : ((int(finish_operand3_value < 0.666666686534881591796875) != 0) ? error_function(_623) : ((int(finish_operand3_value < 0.933333337306976318359375) != 0) ? hyperbolic_tangent(_623) : ((int(finish_operand3_value < 1.2000000476837158203125) != 0) ? sigmoid(_623) : logarithm(_623))))))))));
}

static inline __attribute__((always_inline))
float4 finish(uint any_column, const device _17& buffer0, const device _20& buffer1, const device _23& buffer2, const device _26& buffer3)
{
    uint _692 = min(any_column, 4092u);
    float4 _693 = finish_operand0(_692, buffer0);
    float4 _694 = finish_operand1(_692, buffer1);
    float4 _695 = finish_operand2(_692, buffer2);
    float4 _696 = finish_operand3(_692, buffer3);
    return float4(finish_lane(_693.x, _694.x, _695.x, _696.x), finish_lane(_693.y, _694.y, _695.y, _696.y), finish_lane(_693.z, _694.z, _695.z, _696.z), finish_lane(_693.w, _694.w, _695.w, _696.w));
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, device _14& buffer4)
{
    if (column < 4096u)
    {
        buffer4._m0[store_address(column)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, device _14& buffer4, const device _17& buffer0, const device _20& buffer1, const device _23& buffer2, const device _26& buffer3)
{
    uint _734 = 4u * ((group * 128u) + thread0);
    float4 _735 = finish(_734, buffer0, buffer1, buffer2, buffer3);
    store(_734, _735, buffer4);
}

kernel void main0(const device _17& buffer0 [[buffer(0)]], const device _20& buffer1 [[buffer(1)]], const device _23& buffer2 [[buffer(2)]], const device _26& buffer3 [[buffer(3)]], device _14& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer4, buffer0, buffer1, buffer2, buffer3);
}
