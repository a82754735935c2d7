package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Constant;

/** The mathematical constants. */
@Constant
final class MathConstants {
    static final double M_E = Math.E;
    static final double M_LOG2E = 1.4426950408889634;
    static final double M_LOG10E = 0.4342944819032518;
    static final double M_LN2 = 0.6931471805599453;
    static final double M_LN10 = 2.302585092994046;
    static final double M_PI = Math.PI;
    static final double M_PI_2 = Math.PI / 2;
    static final double M_PI_4 = Math.PI / 4;
    static final double M_1_PI = 0.3183098861837907;
    static final double M_2_PI = 0.6366197723675814;
    static final double M_SQRTPI = 1.772453850905516;
    static final double M_2_SQRTPI = 1.1283791670955126;
    static final double M_LNPI = 1.1447298858494002;
    static final double M_EULER = 0.5772156649015329;
    static final double M_SQRT2 = 1.4142135623730951;
    static final double M_SQRT1_2 = 0.7071067811865476;
    static final double M_SQRT3 = 1.7320508075688772;
    static final double INF = Double.POSITIVE_INFINITY;
    static final double NAN = Double.NaN;

    private MathConstants() {}
}
