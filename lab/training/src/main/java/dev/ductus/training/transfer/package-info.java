/**
 * Self-supervised style transfer, or 3ST (Ruiter et al. 2022): one T5 adapter learns both
 * directions between two unpaired corpora. Start from {@link
 * dev.ductus.training.transfer.TransferRecipe}.
 */
@NullMarked
package dev.ductus.training.transfer;

import org.jspecify.annotations.NullMarked;
