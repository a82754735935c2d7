package org.jumbophp.compiler.opcode;

import java.util.List;
import org.jumbophp.runtime.declaration.UnitDeclaration;

/**
 * A lowered file or {@code eval} string.
 *
 * @param functions the code of each of the declaration's functions, by index
 */
public record OpUnit(UnitDeclaration declaration, List<OpArray> functions) {}
