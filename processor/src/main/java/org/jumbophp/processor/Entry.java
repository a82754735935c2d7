package org.jumbophp.processor;

/**
 * One name in the registry.
 *
 * @param key a letter for its kind, then its name, in lower case where PHP ignores case
 * @param owner the Java class that declares it
 * @param module the class generated from its owner
 * @param member its number in that module
 * @param detail what the runtime needs to know without loading the module
 */
record Entry(String key, String owner, String module, int member, String extension, String detail) {
    static Entry parse(String line) {
        String[] fields = line.split("\t", -1);
        return new Entry(fields[0], fields[1], fields[2], Integer.parseInt(fields[3]), fields[4], fields[5]);
    }

    String toLine() {
        return String.join("\t", key, owner, module, Integer.toString(member), extension, detail);
    }
}
