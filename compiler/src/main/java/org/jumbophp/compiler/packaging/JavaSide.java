package org.jumbophp.compiler.packaging;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a jar has from the Java world.
 *
 * @param classPath jars and folders of classes to pack, for scripts to use
 * @param mainClass a Java class to start in place of an entry script
 * @param time the time of every entry
 */
public record JavaSide(List<Path> classPath, @Nullable String mainClass, LocalDateTime time) {
    public static final JavaSide NONE = new JavaSide(List.of(), null, LocalDateTime.of(2026, 1, 1, 0, 0));
}
