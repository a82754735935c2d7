package org.jumbophp.compiler.codegen;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Activation;
import org.jumbophp.runtime.engine.ArgumentList;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Initializers;
import org.jumbophp.runtime.engine.Interrupts;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.engine.Parameters;
import org.jumbophp.runtime.engine.Symbols;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.object.Cloning;
import org.jumbophp.runtime.object.Generator;
import org.jumbophp.runtime.object.InstanceChecks;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectFactory;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Properties;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.ops.ArrayLiterals;
import org.jumbophp.runtime.ops.Calls;
import org.jumbophp.runtime.ops.ElementReads;
import org.jumbophp.runtime.ops.ElementWrites;
import org.jumbophp.runtime.ops.Exceptions;
import org.jumbophp.runtime.ops.FailedGuess;
import org.jumbophp.runtime.ops.Loops;
import org.jumbophp.runtime.ops.NameSite;
import org.jumbophp.runtime.ops.Numbers;
import org.jumbophp.runtime.ops.Places;
import org.jumbophp.runtime.ops.Statements;
import org.jumbophp.runtime.ops.StaticMembers;
import org.jumbophp.runtime.ops.UndefinedOperand;
import org.jumbophp.runtime.ops.Variables;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.ArrayShortcuts;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.IntegerOperators;
import org.jumbophp.runtime.value.KeySite;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;
import org.jumbophp.runtime.value.Variable;
import org.objectweb.asm.Type;

/** Every method and field of the runtime that generated code uses. A test resolves them all. */
enum Entry {
    ACTIVATION_BITS(Activation.class, "bits", Member.FIELD),
    ACTIVATION_GENERATOR(Activation.class, "generator", Member.FIELD),
    ACTIVATION_LAUNCH(Activation.class, "launch"),
    ACTIVATION_RESULT(Activation.class, "result", Member.FIELD),
    ACTIVATION_RESUME_AT(Activation.class, "resumeAt", Member.FIELD),
    ACTIVATION_RESUME_INSTRUCTION(Activation.class, "resumeInstruction"),
    ACTIVATION_VALUES(Activation.class, "values", Member.FIELD),
    ARGUMENT_LIST_ADD(ArgumentList.class, "add"),
    ARGUMENT_LIST_ADD_NAMED(ArgumentList.class, "addNamed"),
    ARGUMENT_LIST_ADD_USER_ARRAY(ArgumentList.class, "addUserArray"),
    ARGUMENT_LIST_OPEN(ArgumentList.class, "open"),
    ARGUMENT_LIST_POSITION_OF(ArgumentList.class, "positionOf"),
    ARGUMENT_LIST_UNPACK(ArgumentList.class, "unpack"),
    ARITHMETIC_ADD_OVERFLOWS(Arithmetic.class, "addOverflows"),
    ARITHMETIC_DIVIDE_DOUBLES(Arithmetic.class, "divideDoubles"),
    ARITHMETIC_MULTIPLY_OVERFLOWS(Arithmetic.class, "multiplyOverflows"),
    ARITHMETIC_POWER_OF_DOUBLES(Arithmetic.class, "powerOfDoubles"),
    ARITHMETIC_SUBTRACT_OVERFLOWS(Arithmetic.class, "subtractOverflows"),
    ARRAY_LITERALS_ADD(ArrayLiterals.class, "add"),
    ARRAY_LITERALS_CREATE(ArrayLiterals.class, "create"),
    ARRAY_LITERALS_CREATE_LIKE(ArrayLiterals.class, "createLike"),
    ARRAY_LITERALS_SPREAD(ArrayLiterals.class, "spread"),
    ARRAY_SHORTCUTS_ABSENT_AS_NULL(ArrayShortcuts.class, "absentAsNull"),
    ARRAY_SHORTCUTS_APPEND_TO_LIST(ArrayShortcuts.class, "appendToList"),
    ARRAY_SHORTCUTS_APPEND_UNBOXED(ArrayShortcuts.class, "appendUnboxed"),
    ARRAY_SHORTCUTS_BOXED_AT(ArrayShortcuts.class, "boxedAt"),
    ARRAY_SHORTCUTS_BYTE_AT(ArrayShortcuts.class, "byteAt"),
    ARRAY_SHORTCUTS_INITIALIZE(ArrayShortcuts.class, "initialize"),
    ARRAY_SHORTCUTS_IS_IN_LIST(ArrayShortcuts.class, "isInList"),
    ARRAY_SHORTCUTS_IS_IN_STRING(ArrayShortcuts.class, "isInString"),
    ARRAY_SHORTCUTS_IS_NEXT_POSITION(ArrayShortcuts.class, "isNextPosition"),
    ARRAY_SHORTCUTS_IS_WRITABLE(ArrayShortcuts.class, "isWritable"),
    ARRAY_SHORTCUTS_IS_WRITABLE_NESTED(ArrayShortcuts.class, "isWritableNested"),
    ARRAY_SHORTCUTS_NEW_LIST(ArrayShortcuts.class, "newList"),
    ARRAY_SHORTCUTS_PEEK(ArrayShortcuts.class, "peek"),
    ARRAY_SHORTCUTS_PEEK_KEY(ArrayShortcuts.class, "peekKey"),
    ARRAY_SHORTCUTS_POSITION_AT(ArrayShortcuts.class, "positionAt"),
    ARRAY_SHORTCUTS_REPLACE_AT(ArrayShortcuts.class, "replaceAt"),
    ARRAY_SHORTCUTS_STEP_BOXED(ArrayShortcuts.class, "stepBoxed"),
    ARRAY_SHORTCUTS_STEP_UNBOXED(ArrayShortcuts.class, "stepUnboxed"),
    ARRAY_SHORTCUTS_STORE(ArrayShortcuts.class, "store"),
    ARRAY_SHORTCUTS_STORE_AT(ArrayShortcuts.class, "storeAt"),
    ARRAY_SHORTCUTS_STORE_FLAG(ArrayShortcuts.class, "storeFlag"),
    ARRAY_SHORTCUTS_STORE_IN_LIST(ArrayShortcuts.class, "storeInList"),
    ARRAY_SHORTCUTS_STORE_UNBOXED(ArrayShortcuts.class, "storeUnboxed"),
    ARRAY_SHORTCUTS_UNBOXED_BITS(ArrayShortcuts.class, "unboxedBits"),
    ARRAY_SHORTCUTS_UNBOXED_TAG(ArrayShortcuts.class, "unboxedTag"),
    ARRAY_SHORTCUTS_WITH_BYTE(ArrayShortcuts.class, "withByte"),
    ARRAY_SHORTCUTS_WRITABLE_POSITION(ArrayShortcuts.class, "writablePosition"),
    ARRAY_SHORTCUTS_WRITABLE_POSITION_AT(ArrayShortcuts.class, "writablePositionAt"),
    ARRAY_SHORTCUTS_WRITABLE_UNBOXED_TAG(ArrayShortcuts.class, "writableUnboxedTag"),
    BOOLEAN_BOOLEAN_VALUE(Boolean.class, "booleanValue"),
    BOOLEAN_FALSE(Boolean.class, "FALSE", Member.FIELD),
    BOOLEAN_TRUE(Boolean.class, "TRUE", Member.FIELD),
    BOOLEAN_VALUE_OF_BOOLEAN(Boolean.class, "valueOf", "(Z"),
    CALLEE_CODE(Callee.class, "code"),
    CALLEE_SELF(Callee.class, "self"),
    CALLS_CALL_WITH_ARRAY(Calls.class, "callWithArray"),
    CALLS_CALL_WITH_LIST(Calls.class, "callWithList"),
    CALLS_CHECK_DISCARDABLE(Calls.class, "checkDiscardable"),
    CALLS_CHECK_TAKES_VALUE(Calls.class, "checkTakesValue"),
    CALLS_DYNAMIC(Calls.class, "dynamic"),
    CALLS_HAS_LAYOUT(Calls.class, "hasLayout"),
    CALLS_METHOD_NAME(Calls.class, "methodName"),
    CALLS_PARENT_HOOK(Calls.class, "parentHook"),
    CALLS_PASS_FOR_USER(Calls.class, "passForUser"),
    CALLS_PASS_RESULT(Calls.class, "passResult"),
    CALLS_PROPERTY_NAME(Calls.class, "propertyName"),
    CALLS_REPORT_DEPRECATED(Calls.class, "reportDeprecated"),
    CALLS_SEPARATE_FOR_UNPACKING(Calls.class, "separateForUnpacking"),
    CALLS_TEMPLATE_OF(Calls.class, "templateOf"),
    CALLS_TO_CLOSURE(Calls.class, "toClosure"),
    CALLS_USER_CALLBACK(Calls.class, "userCallback"),
    CLASSES_CALLED(Classes.class, "called"),
    CLASSES_PARENT(Classes.class, "parent"),
    CLASSES_SELF(Classes.class, "self"),
    CLONING_CLONE(Cloning.class, "clone"),
    CODE_IS_STATIC(Code.class, "isStatic", Member.FIELD),
    CODE_SELF_FOR(Code.class, "selfFor"),
    CODE_TAKES_REFERENCE(Code.class, "takesReference"),
    CODE_TAKES_REFERENCES(Code.class, "takesReferences", Member.FIELD),
    COMPARISON_COMPARE(Comparison.class, "compare"),
    COMPARISON_EQUAL(Comparison.class, "equal"),
    COMPARISON_IDENTICAL(Comparison.class, "identical"),
    CONVERT_TO_ARRAY(Convert.class, "toArray"),
    CONVERT_TO_BOOL(Convert.class, "toBool"),
    CONVERT_TO_NAME(Convert.class, "toName"),
    CONVERT_TO_OBJECT(Convert.class, "toObject"),
    CONVERT_TO_PHP_STRING(Convert.class, "toPhpString"),
    COUNTS_DISOWN(Counts.class, "disown"),
    COUNTS_DROP_OF_ONE(Counts.class, "drop", "(Ljava/lang/Object;)"),
    COUNTS_FINISH_DROP(Counts.class, "finishDrop"),
    COUNTS_FINISH_RELEASE(Counts.class, "finishRelease"),
    COUNTS_OUTLIVES(Counts.class, "outlives"),
    COUNTS_RELEASE(Counts.class, "release"),
    COUNTS_RELEASE_AT(Counts.class, "releaseAt"),
    COUNTS_RELEASE_TEMPORARY(Counts.class, "releaseTemporary"),
    COUNTS_RELEASE_TEMPORARY_AT(Counts.class, "releaseTemporaryAt"),
    COUNTS_RETAIN(Counts.class, "retain"),
    COUNTS_TRY_RELEASE(Counts.class, "tryRelease"),
    COUNTS_TRY_RELEASE_TEMPORARY(Counts.class, "tryReleaseTemporary"),
    DESTRUCTORS_RETURNING(Destructors.class, "returning"),
    DESTRUCTORS_THROW_PENDING(Destructors.class, "throwPending"),
    DOUBLE_DOUBLE_TO_RAW_LONG_BITS(Double.class, "doubleToRawLongBits"),
    DOUBLE_DOUBLE_VALUE(Double.class, "doubleValue"),
    DOUBLE_LONG_BITS_TO_DOUBLE(Double.class, "longBitsToDouble"),
    DOUBLE_VALUE_OF_DOUBLE(Double.class, "valueOf", "(D"),
    ELEMENT_READS_COUNT(ElementReads.class, "count"),
    ELEMENT_READS_HAS(ElementReads.class, "has"),
    ELEMENT_READS_IN_SET(ElementReads.class, "inSet"),
    ELEMENT_READS_KEY_EXISTS(ElementReads.class, "keyExists"),
    ELEMENT_READS_READ(ElementReads.class, "read"),
    ELEMENT_READS_READ_FOR_LIST(ElementReads.class, "readForList"),
    ELEMENT_READS_READ_QUIETLY(ElementReads.class, "readQuietly"),
    ELEMENT_WRITES_ASSIGN(ElementWrites.class, "assign"),
    ELEMENT_WRITES_LEND(ElementWrites.class, "lend"),
    ELEMENT_WRITES_LEND_IF_STRING(ElementWrites.class, "lendIfString"),
    ELEMENT_WRITES_PLACE(ElementWrites.class, "place"),
    ELEMENT_WRITES_PLACE_TO_BIND(ElementWrites.class, "placeToBind"),
    ELEMENT_WRITES_PREPARE(ElementWrites.class, "prepare"),
    ELEMENT_WRITES_TAKE_BACK(ElementWrites.class, "takeBack"),
    ELEMENT_WRITES_UNSET(ElementWrites.class, "unset"),
    ELEMENT_WRITES_UPDATE(ElementWrites.class, "update"),
    ERRORS_ERROR(Errors.class, "error"),
    EXCEPTIONS_CAUGHT(Exceptions.class, "caught"),
    EXCEPTIONS_LEAVE(Exceptions.class, "leave"),
    EXCEPTIONS_MATCHES(Exceptions.class, "matches"),
    EXCEPTIONS_MATCHES_CLASS(Exceptions.class, "matchesClass"),
    EXCEPTIONS_RESUME(Exceptions.class, "resume"),
    EXCEPTIONS_RUNS_FINALLY(Exceptions.class, "runsFinally"),
    EXCEPTIONS_SETTLE(Exceptions.class, "settle"),
    EXCEPTIONS_SUPERSEDE(Exceptions.class, "supersede"),
    EXCEPTIONS_SUSPEND(Exceptions.class, "suspend"),
    EXCEPTIONS_TAKE(Exceptions.class, "take"),
    EXCEPTIONS_TO_THROW(Exceptions.class, "toThrow"),
    EXCEPTIONS_UNHANDLED_MATCH(Exceptions.class, "unhandledMatch"),
    FAILED_GUESS_DEEPER(FailedGuess.class, "deeper"),
    FAILED_GUESS_INSTANCE(FailedGuess.class, "instance"),
    FRAME_DISCARDS_RESULT(Frame.class, "discardsResult"),
    FRAME_DROP_HELD(Frame.class, "dropHeld"),
    FRAME_ENTER(Frame.class, "enter"),
    FRAME_HOLD(Frame.class, "hold"),
    FRAME_LEAVE(Frame.class, "leave"),
    FRAME_LEAVE_SCRIPT(Frame.class, "leaveScript"),
    FRAME_LINE(Frame.class, "line", Member.FIELD),
    FRAME_MORE_ARGUMENTS(Frame.class, "moreArguments", Member.FIELD),
    FRAME_PREVIOUS(Frame.class, "previous", Member.FIELD),
    FRAME_RELEASE_HELD(Frame.class, "releaseHeld"),
    FRAME_RESULT_BITS(Frame.class, "resultBits", Member.FIELD),
    FRAME_SELF(Frame.class, "self", Member.FIELD),
    FRAME_THIS_OBJECT(Frame.class, "thisObject"),
    FRAME_THROWN(Frame.class, "thrown", Member.FIELD),
    FRAME_UPDATE_ARGUMENT(Frame.class, "updateArgument"),
    GENERATOR_CLOSE(Generator.class, "close"),
    GENERATOR_CREATE(Generator.class, "create"),
    GENERATOR_IS_CLOSING(Generator.class, "isClosing"),
    GENERATOR_RECEIVE(Generator.class, "receive"),
    GENERATOR_REQUIRE_OPEN(Generator.class, "requireOpen"),
    GENERATOR_YIELD_FROM(Generator.class, "yieldFrom"),
    GENERATOR_YIELD_PAIR(Generator.class, "yieldPair"),
    INCLUSION_EVAL(Inclusion.class, "eval"),
    INCLUSION_INCLUDE(Inclusion.class, "include"),
    INITIALIZERS_CHECK_INDEXED(Initializers.class, "checkIndexed"),
    INITIALIZERS_CHECK_PROPERTY_OWNER(Initializers.class, "checkPropertyOwner"),
    INITIALIZERS_CHECK_UNPACKED(Initializers.class, "checkUnpacked"),
    INSTANCE_CHECKS_IS_INSTANCE(InstanceChecks.class, "isInstance"),
    INSTANCE_CHECKS_IS_INSTANCE_OF(InstanceChecks.class, "isInstanceOf"),
    INTEGER_OPERATORS_NOT(IntegerOperators.class, "not"),
    INTERRUPTS_POLL(Interrupts.class, "poll"),
    KEY_SITE_OF(KeySite.class, "of"),
    LAYOUT_OFFERS(Layout.class, "offers"),
    LITERAL_CODEC_DECODE(LiteralCodec.class, "decode"),
    LITERAL_CODEC_DECODE_STRING(LiteralCodec.class, "decodeString"),
    LONG_LONG_VALUE(Long.class, "longValue"),
    LONG_VALUE_OF_LONG(Long.class, "valueOf", "(J"),
    LOOPS_ADVANCE(Loops.class, "advance"),
    LOOPS_BITS_AT(Loops.class, "bitsAt"),
    LOOPS_CURRENT(Loops.class, "current"),
    LOOPS_CURRENT_RAW(Loops.class, "currentRaw"),
    LOOPS_KEY(Loops.class, "key"),
    LOOPS_KEY_AT(Loops.class, "keyAt"),
    LOOPS_KEY_BITS_AT(Loops.class, "keyBitsAt"),
    LOOPS_KEY_TAG_AT(Loops.class, "keyTagAt"),
    LOOPS_NEXT(Loops.class, "next"),
    LOOPS_REFERENCE_IF_ITERABLE(Loops.class, "referenceIfIterable"),
    LOOPS_START(Loops.class, "start"),
    LOOPS_START_BY_REFERENCE(Loops.class, "startByReference"),
    LOOPS_TAG_AT(Loops.class, "tagAt"),
    LOOPS_VALUE_AT(Loops.class, "valueAt"),
    METHODS_FIND(Methods.class, "find"),
    METHODS_FIND_CONSTRUCTOR(Methods.class, "findConstructor"),
    METHODS_FIND_EXPLICIT_CONSTRUCTOR(Methods.class, "findExplicitConstructor"),
    METHODS_FIND_FIRST(Methods.class, "findFirst"),
    METHODS_FIND_STATIC(Methods.class, "findStatic"),
    METHODS_STATIC_SELF(Methods.class, "staticSelf"),
    NAME_SITE_CONSTANT(NameSite.class, "constant"),
    NAME_SITE_FIND_CLASS_CONSTANT(NameSite.class, "findClassConstant"),
    NAME_SITE_FIND_STATIC_PROPERTY(NameSite.class, "findStaticProperty"),
    NAME_SITE_FUNCTION(NameSite.class, "function"),
    NAME_SITE_GLOBAL(NameSite.class, "global"),
    NAME_SITE_IS_REDIRECTED(NameSite.class, "isRedirected"),
    NAME_SITE_KNOWN(NameSite.class, "known"),
    NAME_SITE_PHP_CLASS(NameSite.class, "phpClass"),
    NAME_SITE_RELATIVE_CLASS(NameSite.class, "relativeClass"),
    NAME_SITE_SHARED(NameSite.class, "shared"),
    NAME_SITE_TEMPLATE(NameSite.class, "template"),
    NUMBERS_ADD(Numbers.class, "add"),
    NUMBERS_APPLY(Numbers.class, "apply"),
    NUMBERS_APPLY_FOR_FLOAT(Numbers.class, "applyForFloat"),
    NUMBERS_COMPARE(Numbers.class, "compare"),
    NUMBERS_DIVIDE(Numbers.class, "divide"),
    NUMBERS_EQUAL(Numbers.class, "equal"),
    NUMBERS_EXTREME_OF_PAIR(Numbers.class, "extremeOfPair"),
    NUMBERS_IDENTICAL(Numbers.class, "identical"),
    NUMBERS_IS_BYTE(Numbers.class, "isByte"),
    NUMBERS_IS_SHIFT_IN_RANGE(Numbers.class, "isShiftInRange"),
    NUMBERS_IS_STRING(Numbers.class, "isString"),
    NUMBERS_MULTIPLY(Numbers.class, "multiply"),
    NUMBERS_SUBTRACT(Numbers.class, "subtract"),
    NUMBERS_TO_BOOL(Numbers.class, "toBool"),
    NUMBERS_TO_DOUBLE(Numbers.class, "toDouble"),
    NUMBERS_TO_LONG(Numbers.class, "toLong"),
    OBJECT_FACTORY_CREATE(ObjectFactory.class, "create"),
    OBJECT_TEMPLATE_CONSTRUCTED(ObjectTemplate.class, "constructed"),
    OBJECT_TEMPLATE_FACTORY(ObjectTemplate.class, "factory"),
    OBJECT_TEMPLATE_FINISH(ObjectTemplate.class, "finish"),
    OBJECT_TEMPLATE_PHP_CLASS(ObjectTemplate.class, "phpClass"),
    OBJECT_TEMPLATE_PLAIN_DEFAULTS(ObjectTemplate.class, "plainDefaults"),
    PARAMETERS_ARGUMENT(Parameters.class, "argument"),
    PARAMETERS_COLLECT(Parameters.class, "collect"),
    PARAMETERS_CONVERT_AND_CALL(Parameters.class, "convertAndCall"),
    PARAMETERS_DEFAULT_VALUE(Parameters.class, "defaultValue"),
    PARAMETERS_NEVER_RETURNED(Parameters.class, "neverReturned"),
    PARAMETERS_VERIFY(Parameters.class, "verify"),
    PARAMETERS_VERIFY_RESULT(Parameters.class, "verifyResult"),
    PHP_ARRAY_EMPTY(PhpArray.class, "EMPTY", Member.FIELD),
    PHP_OBJECT_PHP_CLASS(PhpObject.class, "phpClass", Member.FIELD),
    PHP_STRING_APPEND(PhpString.class, "append"),
    PHP_STRING_CONCAT_OF_ONE(PhpString.class, "concat", "(Lorg"),
    PHP_STRING_CONCAT_OF_PARTS(PhpString.class, "concat", "(["),
    PHP_STRING_OF_LONG(PhpString.class, "of", "(J"),
    PLACES_CONTAINER(Places.class, "container"),
    PLACES_DEMAND_REFERENCE(Places.class, "demandReference"),
    PLACES_NOTICE_UNLESS_REFERENCE(Places.class, "noticeUnlessReference"),
    PLACES_REFERENCE(Places.class, "reference"),
    PLACES_VALUE(Places.class, "value"),
    PLACE_ASSIGN(Place.class, "assign"),
    PLACE_BIND_RESULT(Place.class, "bindResult"),
    PLACE_RAW(Place.class, "raw"),
    PLACE_STEP(Place.class, "step"),
    PLACE_UPDATE(Place.class, "update"),
    PROPERTIES_BIND(Properties.class, "bind"),
    PROPERTIES_CAN_ASSIGN(Properties.class, "canAssign"),
    PROPERTIES_CAN_ASSIGN_PRIMITIVE(Properties.class, "canAssignPrimitive"),
    PROPERTIES_CAN_INITIALIZE(Properties.class, "canInitialize"),
    PROPERTIES_CAN_INITIALIZE_PRIMITIVE(Properties.class, "canInitializePrimitive"),
    PROPERTIES_HAS(Properties.class, "has"),
    PROPERTIES_PEEK(Properties.class, "peek"),
    PROPERTIES_PEEK_WRITABLE(Properties.class, "peekWritable"),
    PROPERTIES_PLACE(Properties.class, "place"),
    PROPERTIES_READ(Properties.class, "read"),
    PROPERTIES_READ_QUIETLY(Properties.class, "readQuietly"),
    PROPERTIES_STEP(Properties.class, "step"),
    PROPERTIES_UNSET(Properties.class, "unset"),
    PROPERTIES_UPDATE(Properties.class, "update"),
    PROPERTIES_WRITE(Properties.class, "write"),
    REFERENCE_BITS(Reference.class, "bits", Member.FIELD),
    REFERENCE_CONSTRAINTS(Reference.class, "constraints", Member.FIELD),
    REFERENCE_CONSUME(Reference.class, "consume"),
    REFERENCE_MAKE(Reference.class, "make"),
    REFERENCE_UNDEFINED(Reference.class, "UNDEFINED", Member.FIELD),
    REFERENCE_UNWRAP(Reference.class, "unwrap"),
    REFERENCE_VALUE(Reference.class, "value", Member.FIELD),
    SELECTOR_SHARED(Selector.class, "shared"),
    STATEMENTS_ARGUMENTS(Statements.class, "arguments"),
    STATEMENTS_ARGUMENT_COUNT(Statements.class, "argumentCount"),
    STATEMENTS_ASSERTIONS_ENABLED(Statements.class, "assertionsEnabled"),
    STATEMENTS_DECLARE_CLASS(Statements.class, "declareClass"),
    STATEMENTS_DECLARE_CLOSURE(Statements.class, "declareClosure"),
    STATEMENTS_DECLARE_CONSTANT(Statements.class, "declareConstant"),
    STATEMENTS_DECLARE_FUNCTION(Statements.class, "declareFunction"),
    STATEMENTS_ECHO(Statements.class, "echo"),
    STATEMENTS_HAS_TYPE(Statements.class, "hasType"),
    STATEMENTS_IS_DEFINED(Statements.class, "isDefined"),
    STATEMENTS_JUMP_TARGET(Statements.class, "jumpTarget"),
    STATEMENTS_SILENCE(Statements.class, "silence"),
    STATEMENTS_STRLEN(Statements.class, "strlen"),
    STATEMENTS_SWITCH_KEY(Statements.class, "switchKey"),
    STATEMENTS_TICK(Statements.class, "tick"),
    STATEMENTS_TRACK_CYCLES(Statements.class, "trackCycles"),
    STATEMENTS_TYPE_NAME(Statements.class, "typeName"),
    STATIC_MEMBERS_CANNOT_UNSET(StaticMembers.class, "cannotUnset"),
    STATIC_MEMBERS_CLASS_OF(StaticMembers.class, "classOf"),
    STATIC_MEMBERS_CONSTANT(StaticMembers.class, "constant"),
    STATIC_MEMBERS_DYNAMIC_CONSTANT(StaticMembers.class, "dynamicConstant"),
    STATIC_MEMBERS_GET_CALLED_CLASS(StaticMembers.class, "getCalledClass"),
    STATIC_MEMBERS_GET_CLASS_OF(StaticMembers.class, "getClassOf"),
    STATIC_MEMBERS_HAS(StaticMembers.class, "has"),
    STATIC_MEMBERS_NAME_OF(StaticMembers.class, "nameOf"),
    STATIC_MEMBERS_PROPERTY(StaticMembers.class, "property"),
    STATIC_MEMBERS_RELATIVE_NAME(StaticMembers.class, "relativeName"),
    STATIC_MEMBERS_VALUE_OF(StaticMembers.class, "valueOf"),
    STRING_CONCAT(String.class, "concat"),
    SYMBOLS_ALL_GLOBALS(Symbols.class, "allGlobals"),
    SYMBOLS_DECLARE(Symbols.class, "declare"),
    SYMBOLS_HAS(Symbols.class, "has"),
    SYMBOLS_NAMED(Symbols.class, "named"),
    SYMBOLS_PLACE(Symbols.class, "place"),
    SYMBOLS_PUBLISH(Symbols.class, "publish"),
    SYMBOLS_READ(Symbols.class, "read"),
    SYMBOLS_UNSET(Symbols.class, "unset"),
    TAGGED_BITS(Tagged.class, "bits"),
    TAGGED_BOX(Tagged.class, "box"),
    TAGGED_DOUBLE(Tagged.class, "DOUBLE", Member.FIELD),
    TAGGED_IS_NUMBER(Tagged.class, "isNumber"),
    TAGGED_LONG(Tagged.class, "LONG", Member.FIELD),
    TAGGED_TO_DOUBLE(Tagged.class, "toDouble"),
    UNDEFINED_OPERAND_UNLESS_DEFINED(UndefinedOperand.class, "unlessDefined"),
    UNIT_FUNCTION_DECLARATION(Unit.class, "functionDeclaration"),
    UNIT_OF(Unit.class, "of"),
    UNIT_REGISTER(Unit.class, "register"),
    VARIABLES_ASSIGN_THROUGH(Variables.class, "assignThrough"),
    VARIABLES_BIND_RESULT(Variables.class, "bindResult"),
    VARIABLES_BIND_STATIC(Variables.class, "bindStatic"),
    VARIABLES_CAPTURE(Variables.class, "capture"),
    VARIABLES_CAPTURED(Variables.class, "captured"),
    VARIABLES_CAPTURE_VALUE(Variables.class, "captureValue"),
    VARIABLES_CHECK_DEFINED(Variables.class, "checkDefined"),
    VARIABLES_DEFINED(Variables.class, "defined"),
    VARIABLES_HAS_STATIC(Variables.class, "hasStatic"),
    VARIABLES_IS_BOUND(Variables.class, "isBound"),
    VARIABLES_READ_ANY(Variables.class, "readAny"),
    VARIABLES_READ_KEY(Variables.class, "readKey"),
    VARIABLES_REQUIRE_THIS(Variables.class, "requireThis"),
    VARIABLES_SET_CELL(Variables.class, "setCell"),
    VARIABLES_SET_CELL_BITS(Variables.class, "setCellBits"),
    VARIABLES_SET_SLOT(Variables.class, "setSlot"),
    VARIABLES_SET_SLOT_BITS(Variables.class, "setSlotBits"),
    VARIABLES_TAG_BEHIND(Variables.class, "tagBehind"),
    VARIABLES_VALUE_IF_DEFINED(Variables.class, "valueIfDefined"),
    VARIABLE_BITS(Variable.class, "bits", Member.FIELD),
    VARIABLE_TEMPORARY(Variable.class, "temporary"),
    VARIABLE_VALUE(Variable.class, "value", Member.FIELD);

    private final Class<?> owner;
    private final String member;
    private final String descriptorStart;
    private volatile @Nullable Resolved resolved;

    /** What an instruction needs to name the member. */
    record Resolved(String owner, String name, String descriptor, boolean isStatic) {}

    /** Stands in for the start of a descriptor. */
    private static final class Member {
        static final String FIELD = "";
    }

    Entry(Class<?> owner, String member) {
        this(owner, member, "(");
    }

    /** The start of the descriptor tells overloads apart. */
    Entry(Class<?> owner, String member, String descriptorStart) {
        this.owner = owner;
        this.member = member;
        this.descriptorStart = descriptorStart;
    }

    Resolved resolve() {
        Resolved known = resolved;
        if (known == null) {
            known = descriptorStart.equals(Member.FIELD) ? resolveField() : resolveMethod();
            resolved = known;
        }
        return known;
    }

    private Resolved resolveField() {
        try {
            Field field = owner.getField(member);
            return describe(Type.getDescriptor(field.getType()), field.getModifiers());
        } catch (NoSuchFieldException missing) {
            throw new IllegalStateException(name(), missing);
        }
    }

    private Resolved resolveMethod() {
        List<Resolved> matches = new ArrayList<>();
        for (Method method : owner.getDeclaredMethods()) {
            boolean named = method.getName().equals(member) && Modifier.isPublic(method.getModifiers());
            if (named && Type.getMethodDescriptor(method).startsWith(descriptorStart)) {
                matches.add(describe(Type.getMethodDescriptor(method), method.getModifiers()));
            }
        }
        if (matches.size() != 1) {
            throw new IllegalStateException(name() + " matches " + matches.size() + " methods");
        }
        return matches.get(0);
    }

    private Resolved describe(String descriptor, int modifiers) {
        return new Resolved(Type.getInternalName(owner), member, descriptor, Modifier.isStatic(modifiers));
    }
}
