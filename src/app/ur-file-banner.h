/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-file.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_FILE_BANNER (ur_file_banner_get_type ())

/* Shows for as long as a file cannot be saved, or has two versions to choose between. */
G_DECLARE_FINAL_TYPE (UrFileBanner, ur_file_banner, UR, FILE_BANNER, AdwBin)

void ur_file_banner_set_file (UrFileBanner *self, UrFile *file);

G_END_DECLS
