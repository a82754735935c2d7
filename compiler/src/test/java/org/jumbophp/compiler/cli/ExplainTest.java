package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.analysis.UnitFacts;
import org.jumbophp.compiler.codegen.UnitCompiler;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.Layout;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.ClassLayout;

class ExplainTest {
    private static final CompileOptions OPTIONS = new CompileOptions(CompileOptions.Kind.ENTRY, true, 1, true);
    private static final byte[] SOURCE = """
            <?php
            class Body { public bool $moving; public float $mass; private $tag; }
            final class Planet extends Body {
                public int $moons;
                function weight(): float { return $this->mass * 9.8; }
            }
            function heaviest(Planet $planet, $other) {
                $weight = $planet->weight();
                $other->compare($spare);
                return $weight;
            }
            """.getBytes(StandardCharsets.ISO_8859_1);

    private final OpUnit lowered = PhpCompiler.lower(SOURCE, "/planets.php", OPTIONS);

    @Test
    void showsTheLayoutThatJolFinds() {
        Unit unit = new Unit(lowered.declaration(), Origin.ROOT_MARKER, new UnitCompiler(lowered, OPTIONS));
        String shown = FieldLayout.of(unit, lowered.declaration().classes().get(1));
        ClassLayout expected = ClassLayout.parseClass(Layout.predicted(unit, 1).type());

        List<String> fields = Pattern.compile("(?m)^ +(\\d+) +(\\d+) +(?!\\(header|\\(padding)\\S*?[ (]([\\w$]+)\\)?$")
                .matcher(shown)
                .results()
                .map(row -> row.group(1) + " " + row.group(2) + " " + row.group(3))
                .toList();
        assertEquals(
                expected.fields().stream()
                        .map(field -> field.offset() + " " + field.size() + " " + field.name())
                        .toList(),
                fields);
        assertTrue(shown.contains(expected.instanceSize() + " bytes"), shown);
    }

    @Test
    void tellsWhatIsFastAndWhatIsNot() {
        String text = Explanation.of(new UnitFacts(lowered, OPTIONS), SOURCE, false);

        assertTrue(text.contains("Planet::weight, lines 5-5\n  fast: it calls nothing"), text);
        assertTrue(text.contains("$weight: [double], a JVM double"), text);
        assertTrue(text.contains("line 8: Planet::weight() binds directly"), text);
        assertTrue(text.contains("line 9: compare() is looked up as it runs"), text);
        assertTrue(text.contains("escapes: it may be a reference"), text);
    }
}
