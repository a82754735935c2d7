package org.jumbophp.compiler.packaging;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Quantity;
import org.jumbophp.runtime.sapi.cli.Configuration;

/**
 * What to build.
 *
 * @param folder a folder to pack whole, or null to pack what the entry script names
 * @param name names the folder that the packed tree appears in
 * @param definitions settings to bake in, each as {@code name=value}
 */
public record BuildRequest(Path main, @Nullable Path folder, Path jar, String name, List<String> definitions) {
    CompileOptions optionsFor(Path file) {
        Map<String, String> settings =
                new HashMap<>(Map.of("short_open_tag", "1", "zend.assertions", "1", "jumbo.optimize", "1"));
        for (String definition : definitions) {
            Configuration.define(settings, definition);
        }
        return new CompileOptions(
                file.equals(main) ? CompileOptions.Kind.ENTRY : CompileOptions.Kind.INCLUDED,
                CoreGlobals.isOn(settings.get("short_open_tag")),
                (int) Quantity.parse(settings.get("zend.assertions")).value(),
                CoreGlobals.isOn(settings.get("jumbo.optimize")));
    }
}
