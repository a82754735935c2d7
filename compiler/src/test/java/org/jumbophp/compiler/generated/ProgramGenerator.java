package org.jumbophp.compiler.generated;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the part of a valid PHP program that follows the prelude, from a seed. It always ends: each loop has a counter of its own, and a function calls only earlier ones. */
final class ProgramGenerator {
    private static final Map<String, List<String>> RULES = Grammar.rules();
    private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)");
    private static final int FUNCTIONS = 3;
    private static final int MAX_EXPRESSION_DEPTH = 3;
    private static final int MAX_BLOCK_DEPTH = 3;
    private static final List<String> FIRST_VALUES = List.of(
            "$k = 0;",
            "$i = @intLiteral;",
            "$j = @small;",
            "$x = @floatLiteral;",
            "$y = 1.5;",
            "$s = @stringLiteral;",
            "$t = '7';",
            "$a = [1, 2, 3];",
            "$b = ['k' => 2, 0.5, 1, 'rows' => [6, 7]];",
            "$o = new Box;",
            "$p = new Crate;",
            "$q = Pair::of(3);",
            "$m = @small;",
            "$n = @floatLiteral;",
            "$c = same(...);");
    private static final String SHOW_ALL =
            "echo show($i), show($j), show($x), show($y), show($s), show($t), show($a), show($b), show($m), show($n), show($o), show($p), \"\\n\";";
    private static final String CATCH =
            "} catch (Throwable $e) { echo get_class($e), $e->getMessage(), $e->getLine(), \"\\n\"; } unset($e);\n";

    private final Random random;
    private final Map<String, List<String>> enabled = new HashMap<>();
    private final List<String> functions = new ArrayList<>();
    private final List<String> generators = new ArrayList<>();
    private int serial;
    private int blockDepth;
    private boolean inLoop;
    private boolean inHotLoop;
    private boolean inFunction;
    private boolean inGenerator;

    private ProgramGenerator(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    static String generate(long seed) {
        return new ProgramGenerator(seed).program();
    }

    private String program() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < FUNCTIONS; i++) {
            text.append(function("f" + i));
        }
        inFunction = false;
        inGenerator = false;
        text.append(body(""));
        for (String name : functions) {
            text.append(expand("try { echo show(" + name + "(@small, $m)), show(" + name + "(@numberLeaf, $n)); ", 0))
                    .append(CATCH);
        }
        for (String name : generators) {
            text.append("try { foreach (" + name + "(2, $m) as $v) { echo show($v); } ")
                    .append(CATCH);
        }
        return text.toString();
    }

    private String function(String name) {
        inFunction = true;
        inGenerator = random.nextInt(3) == 0;
        String parameters = pick(RULES.get("header"));
        String body = body(parameters) + expand(inGenerator ? "yield @any;\n" : "return @any;\n", 0);
        (inGenerator ? generators : functions).add(name);
        return "function " + name + "(" + parameters + ") {\n" + body + "}\n";
    }

    private String body(String parameters) {
        enableSomeChoices();
        StringBuilder text = new StringBuilder();
        for (String assignment : FIRST_VALUES) {
            if (!parameters.contains(assignment.substring(0, 2))) {
                text.append(expand(assignment, 0)).append('\n');
            }
        }
        text.append(inFunction ? expand("@declaration\n", 0) : "");
        boolean guardsAll = !inFunction || random.nextBoolean();
        for (int left = 2 + random.nextInt(4); left > 0; left--) {
            String statement = expand(random.nextInt(6) == 0 ? "@hotLoop\n" : "@statement\n", 0);
            text.append(guardsAll ? "try {\n" + statement + CATCH : statement);
        }
        return text + SHOW_ALL + "\n";
    }

    /** With every feature in every function, each variable would escape and no fast path would be tried. */
    private void enableSomeChoices() {
        RULES.forEach((name, choices) -> {
            List<String> some = new ArrayList<>(choices.subList(0, 1));
            choices.stream().skip(1).filter(choice -> random.nextBoolean()).forEach(some::add);
            enabled.put(name, some);
        });
    }

    private String expand(String template, int depth) {
        return PLACEHOLDER.matcher(template).replaceAll(match -> Matcher.quoteReplacement(rule(match.group(1), depth)));
    }

    private String rule(String name, int depth) {
        return switch (name) {
            case "serial" -> Integer.toString(++serial);
            case "counter" -> "loop" + blockDepth;
            case "block" -> block(inLoop);
            case "loop" -> block(true);
            case "finally" -> block(false);
            case "hot" -> hotBlock();
            case "jump" -> expand(jump(), 1);
            case "call" ->
                expand(
                        functions.isEmpty() || inHotLoop ? "@anyLeaf" : pick(functions) + "(@number, @anyVariable)",
                        depth);
            case "generator" ->
                expand(
                        generators.isEmpty() || inHotLoop
                                ? "(fn() => yield from [1, 2.5])()"
                                : pick(generators) + "(@number, @anyVariable)",
                        depth);
            case "statement" -> statement();
            default -> {
                boolean nests = RULES.containsKey(name + "Leaf");
                String chosen = nests && depth >= MAX_EXPRESSION_DEPTH ? name + "Leaf" : name;
                yield expand(pick(enabled.get(chosen)), nests ? depth + 1 : depth);
            }
        };
    }

    private String statement() {
        if (inGenerator && !inHotLoop && random.nextInt(5) == 0) {
            return expand(
                    pick(List.of(
                            "yield @any;",
                            "@anyPlace = yield @number;",
                            "$n = [@any, yield @key => @any];",
                            "yield from [@any];")),
                    1);
        }
        return expand(blockDepth >= MAX_BLOCK_DEPTH ? "@statementLeaf" : pick(enabled.get("statement")), 0);
    }

    private String jump() {
        return switch (random.nextInt(4)) {
            case 0 -> inLoop ? "break;" : "";
            case 1 -> inLoop ? "continue;" : "";
            case 2 -> inFunction ? "return @any;" : "";
            default -> "throw new Exception('jump');";
        };
    }

    private String hotBlock() {
        inHotLoop = true;
        blockDepth++;
        String block = block(true);
        blockDepth--;
        inHotLoop = false;
        return block;
    }

    private String block(boolean mayBreak) {
        boolean wasInLoop = inLoop;
        inLoop = mayBreak;
        blockDepth++;
        StringBuilder text = new StringBuilder("\n");
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            text.append(statement()).append('\n');
        }
        blockDepth--;
        inLoop = wasInLoop;
        return text.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
