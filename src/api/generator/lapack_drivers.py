"""The driver routines of LAPACK 3.12, and which of them Lapwing leaves to the CPU library."""

from .model import Family, routines_of

# A stem stands for four precisions, and REAL/COMPLEX for two each, either of which may be missing.
# A whole name is in capitals.
DRIVERS = {
    "General systems": "gesv gesvx gesvxx DSGESV ZCGESV gbsv gbsvx gbsvxx gtsv gtsvx",
    "Positive definite systems": """
        posv posvx posvxx DSPOSV ZCPOSV ppsv ppsvx pbsv pbsvx ptsv ptsvx""",
    "Indefinite systems": """
        sysv sysv_rook sysv_rk sysv_aa sysv_aa_2stage sysvx sysvxx spsv spsvx
        /hesv /hesv_rook /hesv_rk /hesv_aa /hesv_aa_2stage /hesvx /hesvxx /hpsv /hpsvx""",
    "Least squares": "gels gelst getsls gelsy gelss gelsd gglse ggglm",
    "Symmetric eigenproblems": """
        syev/heev syevd/heevd syevr/heevr syevx/heevx syev_2stage/heev_2stage
        syevd_2stage/heevd_2stage syevr_2stage/heevr_2stage syevx_2stage/heevx_2stage
        spev/hpev spevd/hpevd spevx/hpevx sbev/hbev sbevd/hbevd sbevx/hbevx sbev_2stage/hbev_2stage
        sbevd_2stage/hbevd_2stage sbevx_2stage/hbevx_2stage stev/ stevd/ stevr/ stevx/""",
    "Symmetric-definite eigenproblems": """
        sygv/hegv sygv_2stage/hegv_2stage sygvd/hegvd sygvx/hegvx spgv/hpgv spgvd/hpgvd spgvx/hpgvx
        sbgv/hbgv sbgvd/hbgvd sbgvx/hbgvx""",
    "Nonsymmetric eigenproblems": "geev geevx gees geesx ggev ggev3 ggevx gges gges3 ggesx",
    "Singular values": "gesvd gesvdq gesdd gesvdx gejsv gesvj ggsvd3",
    "Dynamic mode decomposition": "gedmd gedmdq",
}


def _names(driver: str) -> list[str]:
    if driver.isupper():
        return [driver.lower()]
    real, complex_ = driver.split("/") if "/" in driver else (driver, driver)
    stems = {"s": real, "d": real, "c": complex_, "z": complex_}
    return [precision + stem for precision, stem in stems.items() if stem]


def left_to_the_cpu(families: list[Family]) -> dict[str, list[str]]:
    """By class of problem: the stems, or whole names where only some precisions are left."""
    taken = {routine.name for routine in routines_of(families) if routine.signature.accelerated}
    left: dict[str, list[str]] = {}
    for problem, drivers in DRIVERS.items():
        for driver in drivers.split():
            names = _names(driver)
            missing = [name for name in names if name not in taken]
            if missing == names and not driver.isupper():
                missing = [stem for stem in driver.split("/") if stem]
            if missing:
                left.setdefault(problem, []).extend(missing)
    return left
