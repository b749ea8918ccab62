#include "analysis/inference/distributions.hpp"

#include <boost/math/distributions/students_t.hpp>

namespace ctlab {

double t_p_value(double t, double degrees_of_freedom) {
  return 2 * cdf(boost::math::students_t(degrees_of_freedom), -std::abs(t));
}

Interval t_interval(double estimate, double standard_error, double degrees_of_freedom, double level) {
  const double reach = standard_error * quantile(boost::math::students_t(degrees_of_freedom), 1 - level / 2);
  return {estimate - reach, estimate + reach};
}

}  // namespace ctlab
