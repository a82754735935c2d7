package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.os.BytePaths;

/** Chooses what goes into a jar, and where. */
final class FileSelection {
    /** By path in the jar. */
    final SortedMap<String, SourceFile> files = new TreeMap<>();
    /** By path relative to the project or a library, why something was left out. */
    final SortedMap<String, String> omitted = new TreeMap<>();

    private final BuildRequest request;
    private final Path root;
    /** The real paths of the folders being walked, so that a link to one of them is not followed for ever. */
    private final Set<Path> entered = new HashSet<>();

    /** How a path stands with the rules. */
    private enum Verdict {
        UNDECIDED,
        INCLUDED,
        EXCLUDED
    }

    FileSelection(BuildRequest request) throws IOException {
        this.request = request;
        Set<Path> named = request.folder() == null ? NamedFiles.of(request) : Set.of();
        Path top = request.folder() != null ? request.folder() : request.main().getParent();
        for (Path file : request.folder() == null ? named : Set.of(request.main())) {
            while (!file.startsWith(top) && !isInLibrary(file)) {
                top = top.getParent();
            }
        }
        root = top;
        files.put(Origin.ROOT_MARKER, new SourceFile(root, Origin.ROOT_MARKER, true, null));
        if (request.folder() != null) {
            walk(request.folder(), placed(request.folder()), "", Verdict.UNDECIDED, true);
        } else if (request.choices().rules().stream().anyMatch(FileRule::includes)) {
            walk(request.main().getParent(), placed(request.main().getParent()), "", Verdict.EXCLUDED, true);
        }
        List<Path> folders = new ArrayList<>();
        for (Path file : named) {
            String relative = BytePaths.fromPath(request.main().getParent().relativize(file));
            // What lies in a named folder is judged by the walk of that folder.
            if (isInLibrary(file) || folders.stream().anyMatch(file::startsWith)) {
                continue;
            }
            Verdict verdict = judge(file, relative, Verdict.UNDECIDED, true);
            if (Files.isDirectory(file)) {
                folders.add(file);
            }
            if (verdict != Verdict.EXCLUDED) {
                add(new SourceFile(file, placed(file), Files.isDirectory(file), null));
                if (Files.isDirectory(file)) {
                    walk(file, placed(file), relative, verdict, true);
                }
            }
        }
        for (Path library : request.choices().libraries()) {
            visit(library, BytePaths.fromPath(library), "", Verdict.UNDECIDED, false);
        }
        add(new SourceFile(request.main(), main(), Files.isDirectory(request.main()), null));
    }

    private boolean isInLibrary(Path file) {
        return request.choices().libraries().stream().anyMatch(file::startsWith);
    }

    String main() {
        return placed(request.main());
    }

    private String placed(Path file) {
        if (!file.startsWith(root)) {
            return BytePaths.fromPath(file);
        }
        return file.equals(root)
                ? Origin.ROOT_MARKER
                : Origin.ROOT_MARKER + "/" + BytePaths.fromPath(root.relativize(file));
    }

    private void add(SourceFile file) {
        files.putIfAbsent(file.path(), file);
        String parent = BytePaths.parent(file.path());
        if (parent.startsWith(Origin.ROOT_MARKER) && !files.containsKey(parent)) {
            add(new SourceFile(file.location().getParent(), parent, true, null));
        }
    }

    private Verdict ruling(String relative) {
        Verdict verdict = Verdict.UNDECIDED;
        for (FileRule rule : request.choices().rules()) {
            verdict = !rule.matches(relative) ? verdict : rule.includes() ? Verdict.INCLUDED : Verdict.EXCLUDED;
        }
        return verdict;
    }

    /** Including a folder does not name the secrets inside it. */
    private Verdict judge(Path file, String relative, Verdict inherited, boolean inProject) throws IOException {
        Verdict own = ruling(relative);
        if (own != Verdict.UNDECIDED || inherited == Verdict.EXCLUDED) {
            return own != Verdict.UNDECIDED ? own : inherited;
        }
        String reason = file.equals(request.jar())
                ? "Jumbo's own output"
                : Omissions.reason(file, relative, inProject && inherited != Verdict.INCLUDED);
        if (reason != null) {
            omitted.put(relative, reason);
        }
        return reason != null ? Verdict.EXCLUDED : inherited;
    }

    private void walk(Path directory, String path, String relative, Verdict verdict, boolean inProject)
            throws IOException {
        List<Path> children;
        try (Stream<Path> all = Files.list(directory)) {
            children = all.sorted().toList();
        }
        for (Path child : children) {
            String name = BytePaths.fromPath(child.getFileName());
            String childRelative = relative.isEmpty() ? name : relative + "/" + name;
            visit(child, path + "/" + name, childRelative, judge(child, childRelative, verdict, inProject), inProject);
        }
    }

    private void visit(Path file, String path, String relative, Verdict verdict, boolean inProject) throws IOException {
        if (!Files.exists(file)) {
            omitted.put(relative, "broken link");
            return;
        }
        if (Files.isSymbolicLink(file)
                && (verdict == Verdict.EXCLUDED || !follows(file, path, relative, verdict, inProject))) {
            return;
        }
        boolean isDirectory = Files.isDirectory(file);
        if (verdict != Verdict.EXCLUDED && (isDirectory || Files.isRegularFile(file))) {
            add(new SourceFile(file, path, isDirectory, null));
        }
        boolean mayHoldIncluded = request.choices().rules().stream()
                .anyMatch(rule -> rule.includes() && (rule.pattern().contains("/") || !omitted.containsKey(relative)));
        if (isDirectory && (verdict != Verdict.EXCLUDED || mayHoldIncluded) && entered.add(file.toRealPath())) {
            walk(file, path, relative, verdict, inProject);
            entered.remove(file.toRealPath());
        }
    }

    /** Packs a link as a link where it can, so that a file has one real path, and says whether to pack a copy instead. */
    private boolean follows(Path link, String path, String relative, Verdict verdict, boolean inProject)
            throws IOException {
        Path target = link.toRealPath();
        boolean staysInProject = inProject && request.folder() != null && target.startsWith(request.folder());
        if (inProject && request.folder() == null && target.startsWith(root)) {
            return true;
        }
        if (staysInProject || isInLibrary(target) || !inProject) {
            String targetPath = staysInProject ? placed(target) : BytePaths.fromPath(target);
            add(new SourceFile(link, path, false, targetPath));
            if (!staysInProject && !isInLibrary(target) && !files.containsKey(targetPath)) {
                visit(
                        target,
                        targetPath,
                        relative,
                        judge(
                                target,
                                BytePaths.parent("/" + relative).substring(1) + "/" + BytePaths.lastName(targetPath),
                                verdict,
                                false),
                        false);
            }
            return false;
        }
        if (verdict != Verdict.INCLUDED || ruling(relative) != Verdict.INCLUDED) {
            omitted.put(relative, "link that leaves the project");
            return false;
        }
        return true;
    }
}
