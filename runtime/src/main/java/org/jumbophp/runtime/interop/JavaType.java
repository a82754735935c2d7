package org.jumbophp.runtime.interop;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A Java type that PHP values are converted to: how well each fits, and the conversion. docs/java.md has the table. */
final class JavaType {
    static final int IMPOSSIBLE = 1 << 20;
    static final JavaType ANY = new JavaType(Object.class);

    /** For each kind of PHP value, the Java types that it becomes, best first. Their supertypes come after them all. */
    private static final List<Class<?>> INTEGERS = List.of(
            long.class,
            int.class,
            Long.class,
            Integer.class,
            short.class,
            Short.class,
            byte.class,
            Byte.class,
            double.class,
            Double.class,
            float.class,
            Float.class,
            BigInteger.class,
            BigDecimal.class);

    private static final List<Class<?>> FLOATS =
            List.of(double.class, Double.class, float.class, Float.class, BigDecimal.class);
    private static final List<Class<?>> STRINGS =
            List.of(String.class, CharSequence.class, char.class, Character.class, byte[].class, char[].class);
    private static final List<Class<?>> BOOLEANS = List.of(boolean.class, Boolean.class);
    private static final int SUPERTYPE = 20;
    private static final int MAX_DEPTH = 512;

    final Class<?> raw;
    private final java.lang.reflect.Type generic;
    private final Target target;
    private @Nullable JavaType element;

    private enum Target {
        INT,
        SHORT,
        BYTE,
        DOUBLE,
        FLOAT,
        CHAR,
        BYTES,
        CHARS,
        BIG_INTEGER,
        BIG_DECIMAL,
        OTHER
    }

    private enum Shape {
        NULL,
        BOOL,
        BYTE,
        SHORT,
        INT,
        LONG,
        FLOAT,
        CHAR,
        STRING
    }

    JavaType(java.lang.reflect.Type type) {
        generic = bound(type);
        raw = erase(generic);
        target = switch (MethodType.methodType(raw).wrap().returnType().getTypeName()) {
            case "java.lang.Integer" -> Target.INT;
            case "java.lang.Short" -> Target.SHORT;
            case "java.lang.Byte" -> Target.BYTE;
            case "java.lang.Double" -> Target.DOUBLE;
            case "java.lang.Float" -> Target.FLOAT;
            case "java.lang.Character" -> Target.CHAR;
            case "byte[]" -> Target.BYTES;
            case "char[]" -> Target.CHARS;
            case "java.math.BigInteger" -> Target.BIG_INTEGER;
            case "java.math.BigDecimal" -> Target.BIG_DECIMAL;
            default -> Target.OTHER;
        };
    }

    private static java.lang.reflect.Type bound(java.lang.reflect.Type type) {
        if (type instanceof WildcardType wildcard) {
            return bound(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? bound(variable.getBounds()[0]) : type;
    }

    private static Class<?> erase(java.lang.reflect.Type type) {
        if (type instanceof GenericArrayType array) {
            return erase(bound(array.getGenericComponentType())).arrayType();
        }
        return (Class<?>) (type instanceof ParameterizedType parameterized ? parameterized.getRawType() : type);
    }

    /** What a type that one of this type's methods names means here: in {@code Supplier<Integer>}, T is Integer. */
    JavaType resolve(java.lang.reflect.Type named) {
        int position = List.of(raw.getTypeParameters()).indexOf(named);
        return position >= 0 ? argument(position) : new JavaType(named);
    }

    private JavaType argument(int position) {
        return generic instanceof ParameterizedType parameterized
                        && position < parameterized.getActualTypeArguments().length
                ? new JavaType(parameterized.getActualTypeArguments()[position])
                : ANY;
    }

    /** The type of an array's or a collection's elements, or of a map's values. */
    JavaType element() {
        if (element == null) {
            element = raw.isArray()
                    ? new JavaType(raw.getComponentType())
                    : argument(Map.class.isAssignableFrom(raw) ? 1 : 0);
        }
        return element;
    }

    /** Values with the very same shape have the same cost for every type. An array has none. */
    static @Nullable Object shapeOf(@Nullable Object value) {
        if (value instanceof Long boxed) {
            long number = boxed;
            return number == (byte) number
                    ? Shape.BYTE
                    : number == (short) number ? Shape.SHORT : number == (int) number ? Shape.INT : Shape.LONG;
        } else if (value instanceof PhpString string) {
            return isOneChar(string) ? Shape.CHAR : Shape.STRING;
        } else if (value instanceof PhpObject object) {
            return object instanceof Closure closure ? closure.function().declaration : object.phpClass;
        }
        return value == null
                ? Shape.NULL
                : value instanceof Double ? Shape.FLOAT : value instanceof Boolean ? Shape.BOOL : null;
    }

    private static boolean isOneChar(PhpString string) {
        return string.length() == 1 || (string.length() <= 3 && string.toUtf8().length() == 1);
    }

    boolean accepts(@Nullable Object value) {
        return cost(value) < IMPOSSIBLE;
    }

    /** Lower is better. */
    int cost(@Nullable Object value) {
        if (value == null) {
            return raw.isPrimitive() ? IMPOSSIBLE : raw == String.class ? 0 : 1;
        } else if (value instanceof Long number) {
            return holds(number) ? rank(INTEGERS, Long.class) : IMPOSSIBLE;
        } else if (value instanceof Double) {
            return rank(FLOATS, Double.class);
        } else if (value instanceof Boolean) {
            return rank(BOOLEANS, Boolean.class);
        } else if (value instanceof PhpString string) {
            return target == Target.CHAR && !isOneChar(string)
                    ? IMPOSSIBLE
                    : rank(STRINGS, String.class) + (raw.isArray() ? SUPERTYPE : 0);
        } else if (value instanceof PhpArray array) {
            return arrayCost(array);
        }
        return value instanceof PhpObject object ? objectCost(object) : IMPOSSIBLE;
    }

    private boolean holds(long number) {
        return switch (target) {
            case INT -> number == (int) number;
            case SHORT -> number == (short) number;
            case BYTE -> number == (byte) number;
            default -> true;
        };
    }

    private int rank(List<Class<?>> preferred, Class<?> natural) {
        int position = preferred.indexOf(raw);
        return position >= 0 ? position : raw.isAssignableFrom(natural) ? SUPERTYPE : IMPOSSIBLE;
    }

    private int arrayCost(PhpArray array) {
        if (raw == Object.class) {
            return SUPERTYPE;
        }
        boolean isMap = raw.isAssignableFrom(LinkedHashMap.class);
        int cost = isMap
                ? (array.isList() ? 3 : 0)
                : raw.isAssignableFrom(ArrayList.class)
                        ? 0
                        : raw.isArray() ? 1 : raw.isAssignableFrom(LinkedHashSet.class) ? 2 : IMPOSSIBLE;
        int worst = 0;
        for (int at = array.first(); at >= 0 && cost + worst < IMPOSSIBLE; at = array.next(at)) {
            boolean keyFits =
                    !isMap || argument(0).raw == String.class || argument(0).accepts(array.keyAt(at));
            worst = Math.max(worst, keyFits ? element().cost(array.valueAt(at)) : IMPOSSIBLE);
        }
        /* Elements decide between int[] and String[], but never make a list lose to Object. */
        return worst >= IMPOSSIBLE ? IMPOSSIBLE : cost + (raw.isArray() ? Math.min(worst, SUPERTYPE - 2) : 0);
    }

    private int objectCost(PhpObject object) {
        JavaClass javaClass = JavaClass.behind(object.phpClass);
        if (javaClass != null) {
            return raw.isAssignableFrom(javaClass.type) ? 0 : IMPOSSIBLE;
        } else if (raw == Object.class || raw == PhpHandle.class) {
            return SUPERTYPE;
        } else if (raw.isInterface() && object.isInstanceOf(JavaClass.of(raw).phpClass)) {
            return 0;
        }
        Callee callee = Callables.invokable(object);
        java.lang.reflect.Method method = callee == null ? null : JavaMembers.functionalMethod(raw);
        if (method == null) {
            return IMPOSSIBLE;
        }
        FunctionDeclaration declaration = callee.function().declaration;
        boolean returnsNothing =
                declaration.returnType() != null && declaration.returnType().is(TypeDeclaration.VOID);
        return 1
                + (declaration.parameters().size() == method.getParameterCount() ? 0 : 2)
                + (returnsNothing == (method.getReturnType() == void.class) ? 0 : 1);
    }

    /** Converts a value that this type accepts. */
    @Nullable
    Object convert(@Nullable Object value, Bridge bridge) {
        return value instanceof Long && target == Target.OTHER ? value : convert(value, bridge, 0);
    }

    private @Nullable Object convert(@Nullable Object value, Bridge bridge, int depth) {
        if (value instanceof Long number) {
            return target == Target.OTHER ? number : target == Target.INT ? (Object) number.intValue() : narrow(number);
        } else if (value instanceof PhpString string) {
            return switch (target) {
                case BYTES -> string.toByteArray().clone();
                case CHARS -> string.toUtf8().toCharArray();
                case CHAR -> string.toUtf8().charAt(0);
                default -> string.toUtf8();
            };
        } else if (value instanceof Double number) {
            return target == Target.OTHER || target == Target.DOUBLE ? number : narrow(number);
        } else if (value == null || value instanceof Boolean) {
            return value;
        } else if (value instanceof PhpObject object) {
            return bridge.values.toJava(object, this);
        } else if (value instanceof PhpArray array) {
            return copy(array, bridge, depth);
        }
        throw Errors.typeError("Cannot pass a resource to Java");
    }

    private Object narrow(Number number) {
        return switch (target) {
            case SHORT -> number.shortValue();
            case BYTE -> number.byteValue();
            case FLOAT -> number.floatValue();
            case BIG_INTEGER -> BigInteger.valueOf(number.longValue());
            case BIG_DECIMAL -> new BigDecimal(number.toString());
            default -> (Object) number.doubleValue();
        };
    }

    private Object copy(PhpArray array, Bridge bridge, int depth) {
        if (depth > MAX_DEPTH) {
            throw Errors.valueError("Cannot pass an array nested more than " + MAX_DEPTH + " deep to Java");
        }
        boolean isList = raw.isAssignableFrom(ArrayList.class);
        if (raw.isAssignableFrom(LinkedHashMap.class) && !(isList && array.isList())) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            JavaType keys = argument(0);
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                Object key = keys.raw == String.class ? Convert.toPhpString(array.keyAt(at)) : array.keyAt(at);
                map.put(keys.convert(key, bridge), element().convert(array.valueAt(at), bridge, depth + 1));
            }
            return map;
        }
        List<@Nullable Object> list = new ArrayList<>(array.size());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            list.add(element().convert(array.valueAt(at), bridge, depth + 1));
        }
        if (!raw.isArray()) {
            return isList ? list : new LinkedHashSet<>(list);
        }
        Object elements = Array.newInstance(raw.getComponentType(), list.size());
        for (int i = 0; i < list.size(); i++) {
            Array.set(elements, i, list.get(i));
        }
        return elements;
    }

    @Override
    public String toString() {
        return JavaMembers.phpName(raw.getSimpleName());
    }
}
