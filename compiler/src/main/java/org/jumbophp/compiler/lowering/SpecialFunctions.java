package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The built-in functions that have opcodes of their own. Each method answers null when a plain call is needed. */
final class SpecialFunctions extends Lowerer {
    private static final int SCALAR =
            TypeDeclaration.BOOL | TypeDeclaration.LONG | TypeDeclaration.DOUBLE | TypeDeclaration.STRING;
    private static final int MAX_BYTE = 255;

    private @Nullable Op lastAssertion;

    SpecialFunctions(Context context) {
        super(context);
    }

    @Nullable
    Operand lower(String name, Call.Function call, FetchMode mode) {
        List<Expression> arguments = positional(call.arguments());
        if (arguments == null || context.hoistedFunctions.containsKey(name)) {
            return null;
        }
        int count = arguments.size();
        return switch (name) {
            case "call_user_func" -> count > 0 ? callUserFunction(arguments, call.line()) : null;
            case "call_user_func_array" -> count == 2 ? callWithArray(arguments, call.line()) : null;
            case "in_array" -> count == 2 || count == 3 ? inArray(arguments) : null;
            case "array_slice" -> count == 2 ? laterArguments(arguments) : null;
            case "sprintf" -> count > 0 ? format(arguments) : null;
            case "array_key_exists" ->
                count == 2
                        ? emitTmp(Opcode.ARRAY_KEY_EXISTS, lower(arguments.get(0)), lower(arguments.get(1))).result
                        : null;
            default -> count == 0 ? withNoArgument(name) : count == 1 ? withOne(name, arguments.get(0), mode) : null;
        };
    }

    private static @Nullable List<Expression> positional(Call.Arguments arguments) {
        List<Expression> values = new ArrayList<>();
        for (Call.Argument argument : arguments.list()) {
            if (argument.spread() || argument.name() != null) {
                return null;
            }
            values.add(argument.value());
        }
        return values;
    }

    private @Nullable Operand withNoArgument(String name) {
        boolean inFunction = !function().has(Modifiers.SCRIPT);
        Opcode opcode =
                switch (name) {
                    case "get_class" -> Opcode.GET_CLASS;
                    case "get_called_class" -> Opcode.GET_CALLED_CLASS;
                    case "func_num_args" -> inFunction ? Opcode.FUNC_NUM_ARGS : null;
                    case "func_get_args" -> inFunction ? Opcode.FUNC_GET_ARGS : null;
                    default -> null;
                };
        return opcode == null ? null : emitTmp(opcode, Operand.UNUSED).result;
    }

    private @Nullable Operand withOne(String name, Expression argument, FetchMode mode) {
        return switch (name) {
            case "strlen" -> length(lower(argument));
            case "is_null" -> typeCheck(argument, TypeDeclaration.NULL);
            case "is_bool" -> typeCheck(argument, TypeDeclaration.BOOL);
            case "is_long", "is_int", "is_integer" -> typeCheck(argument, TypeDeclaration.LONG);
            case "is_float", "is_double" -> typeCheck(argument, TypeDeclaration.DOUBLE);
            case "is_string" -> typeCheck(argument, TypeDeclaration.STRING);
            case "is_array" -> typeCheck(argument, TypeDeclaration.ARRAY);
            case "is_object" -> typeCheck(argument, TypeDeclaration.OBJECT);
            case "is_resource" -> typeCheck(argument, TypeDeclaration.RESOURCE);
            case "is_scalar" -> typeCheck(argument, SCALAR);
            case "boolval" -> emitTmp(Opcode.BOOL, lower(argument)).result;
            case "intval" -> context.operators.cast(lower(argument), TypeDeclaration.LONG);
            case "doubleval", "floatval" -> context.operators.cast(lower(argument), TypeDeclaration.DOUBLE);
            case "strval" -> context.operators.cast(lower(argument), TypeDeclaration.STRING);
            case "count", "sizeof" -> count(argument, name.equals("sizeof"));
            case "get_class" -> emitTmp(Opcode.GET_CLASS, lower(argument)).result;
            case "gettype" -> emitTmp(Opcode.GET_TYPE, lower(argument)).result;
            case "clone" -> emitTmp(Opcode.CLONE, lower(argument)).result;
            case "defined" -> defined(Shapes.text(argument));
            case "chr" -> mode == FetchMode.READ ? character(argument) : null;
            case "ord" -> mode == FetchMode.READ ? code(Shapes.text(argument)) : null;
            default -> null;
        };
    }

    private Operand length(Operand value) {
        if (value.value() instanceof PhpString string && !Literals.holdsPath(string)) {
            return Operand.constant((long) string.length());
        }
        return emitTmp(Opcode.STRLEN, value).result;
    }

    private Operand typeCheck(Expression argument, int types) {
        Op op = emitTmp(Opcode.TYPE_CHECK, lower(argument));
        op.extended = types;
        return op.result;
    }

    private Operand count(Expression argument, boolean isAlias) {
        Op op = emitTmp(Opcode.COUNT, lower(argument));
        op.extended = isAlias ? 1 : 0;
        return op.result;
    }

    private @Nullable Operand defined(@Nullable String name) {
        if (name == null || name.indexOf('\\') >= 0 || name.indexOf(':') >= 0) {
            return null;
        }
        return emitTmp(Opcode.DEFINED, string(name)).result;
    }

    private static @Nullable Operand character(Expression argument) {
        if (argument instanceof Value.Literal literal && literal.value() instanceof Long code) {
            return code >= 0 && code <= MAX_BYTE ? Operand.constant(PhpString.ofByte(code.intValue())) : null;
        }
        return null;
    }

    private static @Nullable Operand code(@Nullable String text) {
        return text != null && text.length() == 1 ? Operand.constant((long) text.charAt(0)) : null;
    }

    private Op initUserCall(String caller, Expression callback, int count) {
        String name = Shapes.text(callback);
        Op init = name != null && context.calls.knownFunction(name) != null
                ? emit(Opcode.INIT_FCALL, Operand.UNUSED, string(name))
                : emit(Opcode.INIT_USER_CALL, string(caller), lower(callback));
        init.extended = count;
        return init;
    }

    private Operand callUserFunction(List<Expression> arguments, int line) {
        initUserCall("call_user_func", arguments.get(0), arguments.size() - 1);
        for (int i = 1; i < arguments.size(); i++) {
            emit(Opcode.SEND_USER, lower(arguments.get(i)), Operand.unused(i));
        }
        return finishUserCall(line);
    }

    private Operand callWithArray(List<Expression> arguments, int line) {
        initUserCall("call_user_func_array", arguments.get(0), 0);
        emit(Opcode.SEND_ARRAY, lower(arguments.get(1)));
        emit(Opcode.CHECK_UNDEF_ARGS);
        return finishUserCall(line);
    }

    private Operand finishUserCall(int line) {
        Op call = emitVar(Opcode.DO_FCALL, Operand.UNUSED);
        call.line = line;
        return call.result;
    }

    /** {@code array_slice(func_get_args(), N)}. */
    private @Nullable Operand laterArguments(List<Expression> arguments) {
        if (!function().has(Modifiers.SCRIPT)
                && arguments.get(0) instanceof Call.Function inner
                && inner.callee() instanceof Name name
                && inner.arguments().equals(Call.Arguments.NONE)
                && arguments.get(1) instanceof Value.Literal literal
                && literal.value() instanceof Long skipped
                && skipped >= 0) {
            String callee =
                    context.names.resolve(name, Declaration.ImportKind.FUNCTION).name();
            if (NameScope.sameName(callee, "func_get_args")) {
                return emitTmp(Opcode.FUNC_GET_ARGS, Operand.constant(skipped)).result;
            }
        }
        return null;
    }

    private @Nullable Operand inArray(List<Expression> arguments) {
        Boolean strict = arguments.size() == 2 ? Boolean.FALSE : literalTruth(arguments.get(2));
        if (strict == null || !(arguments.get(1) instanceof Value.ArrayLiteral literal)) {
            return null;
        }
        Operand haystack = Shapes.constant(context.folding.fold(literal));
        if (haystack == null || !(haystack.value() instanceof PhpArray values)) {
            return null;
        }
        PhpArray set = new PhpArray();
        for (int at = values.first(); at >= 0; at = values.next(at)) {
            Object value = values.valueAt(at);
            boolean isKey = value instanceof PhpString string
                    ? NumericStrings.parse(string) == null && !Literals.holdsPath(string)
                    : strict && value instanceof Long;
            if (!isKey) {
                return null;
            }
            set.put(value, true);
        }
        Op op = emitTmp(Opcode.IN_ARRAY, lower(arguments.get(0)), Operand.constant(set));
        op.flags = strict ? Op.STRICT : 0;
        return op.result;
    }

    private @Nullable Boolean literalTruth(Expression flag) {
        return Literals.truth(Shapes.constant(flag instanceof Value.Constant ? context.folding.fold(flag) : flag));
    }

    /** A {@code sprintf} whose format has only {@code %s}, {@code %d} and {@code %%} is a rope. */
    private @Nullable Operand format(List<Expression> arguments) {
        Operand constant = Shapes.constant(context.folding.fold(arguments.get(0)));
        if (constant == null || !(constant.value() instanceof PhpString format) || Literals.holdsPath(format)) {
            return null;
        }
        List<String> texts = new ArrayList<>();
        String conversions = splitFormat(format.toString(), texts);
        if (conversions == null || conversions.length() != arguments.size() - 1) {
            return null;
        }
        if (conversions.isEmpty()) {
            return string(texts.get(0));
        }
        List<Operand> values = new ArrayList<>();
        for (Expression argument : arguments.subList(1, arguments.size())) {
            values.add(lower(argument));
        }
        List<Op> parts = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            if (!texts.get(i).isEmpty()) {
                context.strings.addPart(parts, string(texts.get(i)));
            }
            if (i < values.size()) {
                Operand part = conversions.charAt(i) == 'd'
                        ? context.operators.cast(values.get(i), TypeDeclaration.LONG)
                        : context.strings.stringOperand(values.get(i));
                context.strings.addPart(parts, part);
            }
        }
        return context.strings.join(parts);
    }

    /** Collects the text around the conversions, and returns their letters. */
    private static @Nullable String splitFormat(String format, List<String> texts) {
        StringBuilder conversions = new StringBuilder();
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < format.length()) {
            char next = format.charAt(at++);
            if (next != '%') {
                text.append(next);
                continue;
            }
            char conversion = at < format.length() ? format.charAt(at++) : '\0';
            if (conversion == '%') {
                text.append('%');
            } else if (conversion == 's' || conversion == 'd') {
                conversions.append(conversion);
                texts.add(text.toString());
                text.setLength(0);
            } else {
                return null;
            }
        }
        texts.add(text.toString());
        return conversions.toString();
    }

    /** An {@code assert} with no description gets its own source as one. */
    Operand assertion(Call.Function call, Opcode initOpcode, String name, @Nullable Signature callee) {
        if (context.options.assertions() < 0) {
            return Operand.constant(true);
        }
        Op check = emit(Opcode.ASSERT_CHECK);
        Op init = emit(initOpcode, Operand.UNUSED, string(name));
        List<Call.Argument> arguments = new ArrayList<>(call.arguments().list());
        if (arguments.size() == 1) {
            Call.Argument only = arguments.get(0);
            Expression description = new Value.Literal(context.line, "assert(" + SourcePrinter.print(only) + ")");
            arguments.add(new Call.Argument(only.name() == null ? null : "description", description, false));
        }
        check.result = context.calls.finish(init, new Call.Arguments(arguments, false), callee, call.line());
        check.target = here();
        lastAssertion = check;
        return check.result;
    }

    /** When the result of a call is unused, so is that of the check that may skip it. */
    @SuppressWarnings("ReferenceEquality")
    void dropAssertionResult(Operand result) {
        if (lastAssertion != null && lastAssertion.result == result) {
            lastAssertion.result = Operand.UNUSED;
        }
    }
}
