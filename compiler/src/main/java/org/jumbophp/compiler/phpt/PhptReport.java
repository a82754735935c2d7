package org.jumbophp.compiler.phpt;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.value.PhpString;

/** Runs a folder of tests and writes a report in Surefire's format. Arguments: the folder, the report, then settings. */
public final class PhptReport {
    private record Outcome(String name, double seconds, String skipReason, String difference) {}

    private PhptReport() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, XMLStreamException {
        Builtins.discover(PhptReport.class.getClassLoader());
        Path folder = Path.of(arguments[0]);
        List<String> settings = Stream.of(arguments)
                .skip(2)
                .map(setting -> PhpString.ofUtf8(setting).toString())
                .toList();
        List<Outcome> outcomes = new ArrayList<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path test : all.filter(file -> file.toString().endsWith(".phpt"))
                    .sorted()
                    .toList()) {
                outcomes.add(run(test, folder.relativize(test).toString(), settings));
            }
        }
        long failures = outcomes.stream()
                .filter(outcome -> !outcome.difference.isEmpty())
                .count();
        long skipped = outcomes.stream()
                .filter(outcome -> !outcome.skipReason.isEmpty())
                .count();
        try (OutputStream report = Files.newOutputStream(Path.of(arguments[1]))) {
            write(
                    XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(report, "UTF-8"),
                    outcomes,
                    failures,
                    skipped);
        }
        System.out.println(
                "Tests run: " + outcomes.size() + ", Failures: " + failures + ", Errors: 0, Skipped: " + skipped);
        System.exit(failures == 0 ? 0 : 1);
    }

    private static Outcome run(Path test, String name, List<String> settings) throws IOException, InterruptedException {
        long start = System.nanoTime();
        PhptExecution execution = new PhptExecution(PhptFile.read(test), settings);
        String skipReason = execution.skipReason();
        String difference = skipReason.isEmpty() ? readable(execution.difference()) : "";
        if (!difference.isEmpty()) {
            System.out.print("FAILED " + name + difference);
        }
        return new Outcome(name, (System.nanoTime() - start) / 1e9, readable(skipReason), difference);
    }

    /** XML has no way to spell most control characters. */
    private static String readable(String bytes) {
        return PhpString.of(bytes).toUtf8().replaceAll("[\\p{Cntrl}&&[^\\t\\n]]", "?");
    }

    private static void write(XMLStreamWriter xml, List<Outcome> outcomes, long failures, long skipped)
            throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", "phpt");
        xml.writeAttribute("tests", String.valueOf(outcomes.size()));
        xml.writeAttribute("failures", String.valueOf(failures));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("skipped", String.valueOf(skipped));
        xml.writeAttribute(
                "time", seconds(outcomes.stream().mapToDouble(Outcome::seconds).sum()));
        for (Outcome outcome : outcomes) {
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "phpt");
            xml.writeAttribute("name", outcome.name);
            xml.writeAttribute("time", seconds(outcome.seconds));
            if (!outcome.difference.isEmpty() || !outcome.skipReason.isEmpty()) {
                xml.writeStartElement(outcome.skipReason.isEmpty() ? "failure" : "skipped");
                xml.writeCharacters(outcome.difference + outcome.skipReason);
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private static String seconds(double time) {
        return String.format(Locale.ROOT, "%.3f", time);
    }
}
